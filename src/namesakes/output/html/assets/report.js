// The filter, and folds that open when a link or the printer needs what is inside them.
"use strict";
(() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const texts = new WeakMap();
  let unfolded = [];

  // Only what a page says is searched: captions such as "page" and "Closest to" are on every row.
  function textOf(element) {
    if (!texts.has(element)) {
      const said = all("bdi:not(.ref bdi), q, .excerpt, .site", element).map((part) => part.textContent);
      texts.set(element, plain([element.dataset.words, ...said].join(" ")));
    }
    return texts.get(element);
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

  // A person who matches keeps the pages that match, or all their pages if none does.
  function filterPerson(dossier, matches, filtering) {
    const rows = all(".members [data-row]", dossier);
    const found = new Set(rows.filter(matches));
    rows.forEach((row) => (row.hidden = found.size > 0 && !found.has(row)));
    dossier.classList.toggle("narrowed", filtering && found.size > 0);
    dossier.hidden = !found.size && !all("[data-about]", dossier).some(matches);
    if (filtering && !dossier.hidden) [dossier, ...found].forEach(unfold);
  }

  function filter(query) {
    const words = plain(query).split(/\s+/).filter(Boolean);
    const filtering = words.length > 0;
    const matches = (element) => words.every((word) => textOf(element).includes(word));
    const people = new Map();
    refold();
    for (const dossier of all("[data-person]")) {
      filterPerson(dossier, matches, filtering);
      people.set(dossier.dataset.person, !dossier.hidden);
    }
    for (const row of all("[data-row]").filter((row) => !row.closest("[data-person]"))) {
      row.hidden = !(people.get(row.dataset.line) ?? matches(row));
      if (row.dataset.line) people.set(row.dataset.line, !row.hidden);
      if (filtering && !row.hidden) unfold(row);
    }
    for (const disc of all("[data-disc]")) disc.classList.toggle("faded", !people.get(disc.dataset.disc));
    for (const section of all("[data-section]")) {
      section.hidden = filtering && all("[data-row]", section).every((row) => isFilteredOut(row, section));
    }
    document.body.classList.toggle("filtering", filtering);
    const count = [...people.values()].filter(Boolean).length;
    const status = document.getElementById("filter-count");
    if (status) status.textContent = filtering ? `${count} of ${people.size} match` : "";
  }

  function isFilteredOut(element, within) {
    const hidden = element.closest("[hidden]");
    return hidden !== null && hidden !== within;
  }

  function reveal(id) {
    const target = document.getElementById(id);
    if (!target) return;
    if (isFilteredOut(target)) filter((document.getElementById("filter").value = ""));
    unfold(target);
    unfolded = unfolded.filter((fold) => !fold.contains(target));
    target.scrollIntoView();
  }

  let typing;
  addEventListener("input", ({ target }) => {
    if (target.id !== "filter") return;
    clearTimeout(typing);
    typing = setTimeout(() => {
      filter(target.value);
      scrollTo(0, 0);
    }, 120);
  });
  addEventListener("keydown", (event) => {
    const box = document.getElementById("filter");
    if (event.key !== "/" || !box || event.target.closest("input, textarea, select")) return;
    event.preventDefault();
    box.focus();
  });
  addEventListener("click", ({ target }) => {
    const link = target.closest("a[href^='#']");
    if (link) reveal(link.getAttribute("href").slice(1));
  });
  addEventListener("beforeprint", () => all("summary:not(.facts summary)").forEach(unfold));
  addEventListener("afterprint", () => filter(document.getElementById("filter")?.value ?? ""));
  document.documentElement.classList.add("scripted");
  reveal(location.hash.slice(1));
})();
