"""Finds the package's regular expressions. Run as a script, it pickles them to standard output.

Every call to `re` in the source is a site. Its patterns are those that it compiles while the
package is imported and a few pages are read, or else what its arguments evaluate to.
"""

import ast
import pickle
import re
import sys
from collections import defaultdict
from contextlib import contextmanager, suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(find_spec("namesakes").origin).parent
ANCHORED = ("match", "fullmatch")
FUNCTIONS = (*ANCHORED, "compile", "search", "sub", "subn", "split", "findall", "finditer")
# Some patterns are built from the name.
NAMES = ("Ann Marie van der Lee", "J. R. O'Brien Jr.", "Иван Петров", "王伟", "Li Na", "김민수")
NAMES += ("Taro Yamada", "山田太郎")
TEXT = "{0} (born 1970) is a vet at Acme Ltd. Write to ann@acme.example. Her son Tom is 4. 李娜"


def modules():
    for file in sorted(ROOT.rglob("*.py")):
        if file.stem != "__main__":
            parts = file.relative_to(ROOT.parent).with_suffix("").parts
            yield ".".join(parts).removesuffix(".__init__"), with_parents(file)


def with_parents(file):
    nodes = list(ast.walk(ast.parse(file.read_bytes())))
    for node in nodes:
        for child in ast.iter_child_nodes(node):
            child.parent = node
    return nodes


def is_site(node):
    match node:
        case ast.Call(ast.Attribute(ast.Name("re" | "regex"), function)):
            return function in FUNCTIONS
        case ast.ImportFrom("re" | "regex", names):
            assert not {one.name for one in names} & {*FUNCTIONS}, "write re.compile, to be found"
    return False


def methods(site, nodes, imported):
    """How it is applied. `findall` stands for all that try every position, and for any doubt."""
    called = {site.func.attr}
    match site.parent:
        case ast.Assign([ast.Name(variable)]) if variable not in imported:
            uses = (n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load))
            called = {getattr(use.parent, "attr", "") for use in uses if use.id == variable}
    return {name if name in ANCHORED else "findall" for name in called - {"pattern"}}


@contextmanager
def recording():
    """What each line of the package compiles."""
    compiled, usual = defaultdict(set), re._compile

    def record(*arguments):
        pattern, caller = usual(*arguments), sys._getframe(2)
        compiled[caller.f_globals["__name__"], caller.f_lineno].add(pattern)
        return pattern

    re._compile = record
    yield compiled
    re._compile = usual


def read_some_pages():
    import namesakes
    from namesakes.annotate.mentions.near_misses import near_miss
    from namesakes.values.name import parse_name

    namesakes.disambiguate("Taro Yamada", ["山田太郎です"], method="markov")
    namesakes.disambiguate("山田太郎", ["Taro Yamada"], method="markov")
    for name in NAMES:
        page = {"url": "https://acme.example/~ann", "title": name, "text": TEXT.format(name)}
        page["html"] = f"<p>{page['text']} <a href='mailto:lee@acme.example'>Mail</a>"
        others = {
            "text": "; ".join(["Wang Wei", "彼は医者です", *(one for one in NAMES if one != name)])
        }
        result = namesakes.disambiguate(name, [page, others])
        result.to_dict()
        near_miss(result.pages[0], parse_name(name))


def reach(site, module):
    """Compiles the site's pattern without a page: by its arguments, or its function's call."""
    flags = [one.value for one in site.keywords if one.arg == "flags"]
    flags += site.args[1:2] if site.func.attr == "compile" else site.args[2:3] * (not flags)
    flags = [node for node in flags if ast.unparse(node).startswith("re.")]
    function = site
    while function and not isinstance(function, ast.FunctionDef):
        function = getattr(function, "parent", None)
    scope = dict(vars(module))
    for node in ast.walk(function) if function else ():
        match node:
            case ast.Assign([ast.Name(variable)], ast.JoinedStr() | ast.Constant() as value):
                with suppress(NameError):
                    scope[variable] = evaluated(value, scope)
    with suppress(NameError):
        return re.compile(*(evaluated(node, scope) for node in [site.args[0], *flags]))
    if function and not function.args.args and function.name in scope:
        scope[function.name]()
    return None


def evaluated(node, scope):
    """Text that is escaped is literal, so any word stands for it."""
    source = re.sub(r"re\.escape\([\w.\[\]]+\)", "re.escape(chr(65) * 3)", ast.unparse(node))
    return eval(source, scope)


def inventory(compiled):
    """For each site, its patterns and the methods that are called on them."""
    sources, found = dict(modules()), {}
    loaded = {name: import_module(name) for name in sources}
    read_some_pages()
    imported = {n.name for nodes in sources.values() for n in nodes if isinstance(n, ast.alias)}
    for name, nodes in sources.items():
        for site in filter(is_site, nodes):
            patterns = compiled[name, site.func.end_lineno]
            if not patterns and (pattern := reach(site, loaded[name])):
                patterns.add(pattern)
            found.setdefault(f"{name}:{site.lineno}", []).extend(
                (pattern, method)
                for pattern in sorted(patterns, key=repr)
                for method in sorted(methods(site, nodes, imported) or {"findall"})
            )
    return found


if __name__ == "__main__":
    with recording() as compiled:
        sites = inventory(compiled)
    pickle.dump(sites, sys.stdout.buffer)
