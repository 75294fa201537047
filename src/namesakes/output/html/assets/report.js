// The filter, and folds that open when a link or the printer needs what is inside them.
"use strict";
(() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").normalize().toLowerCase();
  const box = () => document.getElementById("filter");
  const UNSPACED = /[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/;
  const indexes = new WeakMap();
  let unfolded = [];

  // See filter_index.py. Spaces at both ends let " word " stand for a whole word.
  function indexOf(input) {
    if (!indexes.has(input)) {
      const index = JSON.parse(input.dataset.index);
      const spaced = (tokens) => ` ${plain(tokens)} `;
      indexes.set(input, {
        ...index,
        people: new Map(Object.entries(index.people).map(([id, tokens]) => [id, spaced(tokens)])),
        formerIds: new Map(Object.entries(index.formerIds)),
        synonyms: new Map(Object.entries(index.synonyms).map(([word, tokens]) => [plain(word), plain(tokens).split(" ")])),
        pages: index.pages.map(([person, number, id, tokens]) => ({ person, number, id: plain(id), tokens: spaced(tokens) })),
      });
    }
    return indexes.get(input);
  }

  // As in `find`, "biologist" is answered by "biology", but "boxer" not by "box".
  function kindred(word, { endings, kindredEndings }) {
    const root = word.slice(0, word.length - (endings.find((ending) => word.endsWith(ending))?.length ?? 0));
    if (root.length < 3) return [];
    const bare = root.length > 3 ? ["", "s", "e", "es"] : [];
    return [word.replace(/s$/, ""), ...[...kindredEndings, ...bare].map((ending) => root + ending)];
  }

  function testFor(word, index) {
    const forms = [...kindred(word, index), ...(index.synonyms.get(word) ?? [])].map((form) => ` ${form} `);
    forms.push(UNSPACED.test(word) ? word : ` ${word}`);
    return (tokens) => forms.some((form) => tokens.includes(form));
  }

  // The people who match, and the pages that match by their own words.
  function search(query, index) {
    const text = plain(query).trim();
    const named = index.pages.filter(({ id }) => id === text.replace(/^page\s+/, ""));
    const typed = text.replace(/['’]s\b/g, "").replace(/\b(?:\p{L}\.){2,}/gu, (letters) => letters.replaceAll(".", "")).match(/[\p{L}\p{N}]+/gu) ?? [];
    const ids = typed.map((word) => index.formerIds.get(word) ?? word).filter((word) => index.people.has(word));
    const words = typed.filter((word) => !index.people.has(word) && !index.formerIds.has(word));
    if (named.length && !ids.length) return { people: new Set(named.map(({ person }) => person)), pages: named };
    const telling = words.filter((word) => !index.ignored.includes(word) && !/^\d{1,2}$/.test(word));
    const tests = (telling.length ? telling : words).map((word) => testFor(word, index));
    const among = index.pages.filter(({ person }) => typed.length && (!ids.length || ids.includes(person)));
    const missing = ({ person, tokens }) => tests.filter((test) => !test(tokens) && !test(index.people.get(person) ?? "")).length;
    // As in `find`, one word that no page states does not undo several that fit.
    const nearly = tests.length > 2 && among.every(missing);
    return {
      nearly,
      people: new Set(among.filter((page) => missing(page) <= Number(nearly)).map(({ person }) => person)),
      pages: among.filter(({ tokens }) => tests.length && tests.every((test) => test(tokens))),
    };
  }

  function unfold(element) {
    for (let fold = element; (fold = fold.parentElement?.closest("details")); ) {
      if (!fold.open) unfolded.push(fold);
      fold.open = true;
    }
  }

  function refold() {
    unfolded.forEach((fold) => (fold.open = false));
    unfolded = [];
  }

  function filter() {
    refold();
    const query = box()?.value.trim() ?? "";
    if (!query && !document.body.classList.contains("filtering")) return;
    const { people, pages, nearly } = query ? search(query, indexOf(box())) : { people: new Set(), pages: [] };
    const numbers = new Set(pages.map(({ number }) => `${number}`));
    const placed = new Set(pages.map(({ person, number }) => `${person} ${number}`));
    const keep = (element, kept) => {
      element.hidden = Boolean(query) && !kept;
      if (kept) unfold(element);
    };
    people.delete("");
    // A person who matches keeps the pages that match, or all their pages if none does.
    for (const dossier of all("[data-person]")) {
      const rows = all(".members [data-page]", dossier);
      const found = new Set(rows.filter((row) => placed.has(`${dossier.dataset.person} ${row.dataset.page}`)));
      rows.forEach((row) => (found.size ? keep(row, found.has(row)) : (row.hidden = false)));
      dossier.classList.toggle("narrowed", found.size > 0);
      keep(dossier, people.has(dossier.dataset.person));
    }
    const loose = all("[data-row]").filter((row) => !row.closest("[data-person]"));
    loose.forEach((row) => keep(row, people.has(row.dataset.line) || numbers.has(row.dataset.page)));
    for (const disc of all("[data-disc]")) disc.classList.toggle("faded", Boolean(query) && !people.has(disc.dataset.disc));
    for (const section of all("[data-section]")) {
      section.hidden = Boolean(query) && all("[data-row]", section).every((row) => isFilteredOut(row, section));
    }
    document.body.classList.toggle("filtering", Boolean(query));
    tell(query, people.size, pages.filter(({ person }) => !person).length, nearly);
  }

  function tell(query, people, others, nearly) {
    const [count, nothing] = ["filter-count", "no-match"].map((id) => document.getElementById(id));
    if (!count) return;
    const besides = others ? `, and ${others} other ${others > 1 ? "pages" : "page"}` : "";
    const found = people || others ? `${people} of ${indexOf(box()).people.size} match${nearly ? " all but one word" : besides}` : "Nothing matches";
    count.textContent = query && found;
    nothing.hidden = !query || people + others > 0;
    nothing.querySelector("q").textContent = query;
  }

  function isFilteredOut(element, within) {
    const hidden = element.closest("[hidden]");
    return hidden !== null && hidden !== within;
  }

  function reveal(id) {
    const target = document.getElementById(id);
    if (!target) return;
    if (isFilteredOut(target) && box()) {
      box().value = "";
      filter();
    }
    unfold(target);
    unfolded = unfolded.filter((fold) => !fold.contains(target));
    target.scrollIntoView();
  }

  // The words are kept with the history's entry, so Back restores them and no address holds them.
  const remember = () => history.replaceState({ filter: box().value }, "");

  function restore() {
    if (box() && history.state) box().value = history.state.filter;
    else if (box()) remember();
    filter();
  }

  let typing;
  addEventListener("input", ({ target }) => {
    if (target !== box()) return;
    clearTimeout(typing);
    typing = setTimeout(() => {
      if (!target.isConnected) return;
      remember();
      filter();
      scrollTo(0, 0);
    }, 120);
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || !box() || event.target.closest("input, textarea, select")) return;
    event.preventDefault();
    box().focus();
  });
  addEventListener("click", ({ target }) => {
    const link = target.closest("a[href^='#']");
    if (link) reveal(link.getAttribute("href").slice(1));
  });
  addEventListener("popstate", () => {
    restore();
    const target = document.getElementById(location.hash.slice(1));
    if (target && !isFilteredOut(target)) unfold(target);
  });
  // The app sends this when it has replaced its screen.
  addEventListener("screen", restore);
  addEventListener("beforeprint", () => all("summary").forEach(unfold));
  addEventListener("afterprint", filter);
  document.documentElement.classList.add("scripted");
  restore();
  if (!box()?.value) reveal(location.hash.slice(1));
})();
