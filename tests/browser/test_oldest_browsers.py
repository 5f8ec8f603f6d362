"""The scripts and styles use only what the oldest supported browsers have, by MDN's compatibility data.

Scripts are judged by name: a method is faulted if no interface has one of that name in those browsers.
"""

import json
import os
import re
import subprocess
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest
import tinycss2

from tests import TESTS

pytestmark = pytest.mark.other_browsers

STATIC = TESTS.parent / "static"
OLDEST = {"safari_ios": 16.4, "safari": 16.4, "firefox": 140}
# Why an older browser does not mind, and what is used all the same.
EXCUSED = {
    "popovers.js stands in": [":popover-open", ".hidePopover"],
    "the older form stands beside it": ["content: /", "user-select", "box-decoration-break"],
    "each engine has its own": [":-webkit-progress-bar", ":-webkit-progress-value", ":-moz-progress-bar"],
    "it is only for iOS": ["-webkit-tap-highlight-color"],
    "it is only for a mouse": ["cursor: pointer", "cursor: default", "resize", "resize: vertical"],
    "a text box scrolls instead of growing": ["field-sizing", "field-sizing: content", "field-sizing: fixed"],
    "it is decoration": ["scrollbar-width", "scrollbar-width: thin", "text-decoration: dotted"],
    "the PDF is made on the server": [
        *("@page", "line-clamp", "continue", "continue: discard", "break-before: avoid", "break-after: avoid")
    ],
    "it is another thing of that name": [".caches", ".config"],
}


def modules():
    return Path(os.environ["SFRPG_NODE_MODULES"])


@cache
def data():
    return json.loads((modules() / "@mdn/browser-compat-data/data.json").read_bytes())


def is_supported(feature):
    def has(support, oldest):
        added = support["version_added"]
        is_plain = not support.keys() & {"prefix", "alternative_name", "flags"}
        is_there = added and added != "preview" and float(added.lstrip("≤")) <= oldest
        return (
            is_plain
            and is_there
            and float(support.get("version_removed", "inf").lstrip("≤").replace("preview", "inf")) > oldest
        )

    support = feature["__compat"]["support"]
    return all(
        any(
            has(each, oldest)
            for each in (support[name] if isinstance(support[name], list) else [support[name]])
        )
        for name, oldest in OLDEST.items()
    )


def members_of(feature):
    return {name: each for name, each in feature.items() if name != "__compat" and "__compat" in each}


@cache
def script_features():
    """Globals, `Global.static` and `.member`, each with whether anything of that name is supported."""
    found = defaultdict(bool)
    for owner, interface in (
        members_of(data()["api"]) | members_of(data()["javascript"]["builtins"])
    ).items():
        found[owner] |= is_supported(interface)
        for name, member in members_of(interface).items():
            for prefix in (owner, ""):
                found[f"{prefix}.{name.removesuffix('_static')}"] |= is_supported(member)
    return dict(found)


def nodes_in(tree):
    if isinstance(tree, dict):
        yield tree
    for each in tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else ():
        yield from nodes_in(each)


def too_new_in_script(source):
    command = [modules() / ".bin/acorn", "--ecma2022", "--module", "--compact"]
    parsed = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
    if parsed.returncode:
        return {"syntax"}
    nodes, names = list(nodes_in(json.loads(parsed.stdout))), set()
    ours = {node["key"].get("name") for node in nodes if node.get("type") == "Property"}
    for node in nodes:
        if node.get("type") == "MemberExpression" and not node["computed"]:
            owner, member = node["object"].get("name", ""), node["property"]["name"]
            names |= {owner, f"{owner}.{member}", "" if member in ours else f".{member}"}
        elif node.get("type") in ("CallExpression", "NewExpression"):
            names |= {node["callee"].get("name"), f"Window.{node['callee'].get('name')}"}
    selectors = re.findall(r"(?<=[\"(, ]):[a-z-]+", " ".join(re.findall(r'"[^"\n]*"', source)))
    return {name for name in names if script_features().get(name) is False} | too_new_in_style(
        f"{','.join(selectors)} {{}}"
    )


def tokens_in(tokens):
    for token in tokens:
        yield token
        yield from tokens_in(getattr(token, "arguments", None) or getattr(token, "content", None) or ())


def style_features(rules, *, nested=False):
    css = data()["css"]
    types = {
        name: each
        for group in (css["types"], *css["types"].values())
        for name, each in members_of(group).items()
    }
    for rule in rules:
        if rule.type == "declaration":
            known = css["properties"].get(rule.name, {})
            yield rule.name, known
            for token in tokens_in(rule.value):
                if token.type == "ident":
                    yield f"{rule.name}: {token.value}", known.get(token.value)
                elif token.type == "function":
                    yield f"{token.name}()", types.get(token.name)
                elif token.type == "dimension":
                    yield token.unit, css["types"]["length"].get(token.unit)
                elif token == "/" and rule.name == "content":
                    yield "content: /", known["alt_text"]
        elif rule.type == "at-rule":
            yield f"@{rule.at_keyword}", css["at-rules"].get(rule.at_keyword)
            if rule.at_keyword not in ("supports", "font-face", "page"):  # the first guards what is in it
                yield from style_features(tinycss2.parse_blocks_contents(rule.content or []), nested=nested)
        elif rule.type == "qualified-rule":
            yield "nesting", nested and css["selectors"]["nesting"]
            for name in re.findall(r":([a-z-]+)", tinycss2.serialize(rule.prelude)):
                yield f":{name}", css["selectors"].get(name)
            yield from style_features(tinycss2.parse_blocks_contents(rule.content), nested=True)


def too_new_in_style(source):
    features = style_features(tinycss2.parse_stylesheet(source))
    return {
        name for name, feature in features if feature and "__compat" in feature and not is_supported(feature)
    }


def test_nothing_is_too_new():
    found = defaultdict(list)
    for paths, check in [
        (STATIC.rglob("*.js"), too_new_in_script),
        (STATIC.rglob("*.css"), too_new_in_style),
    ]:
        for path in paths:
            for name in check(path.read_text(encoding="utf-8")):
                found[name].append(path.name)
    excused = {name for names in EXCUSED.values() for name in names}
    assert {name: files for name, files in found.items() if name not in excused} == {}
    assert excused <= found.keys()


@pytest.mark.parametrize(
    ("check", "source", "name"),
    [
        (too_new_in_script, "AbortSignal.any([])", "AbortSignal.any"),
        (too_new_in_script, "element.checkVisibility()", ".checkVisibility"),
        (too_new_in_script, "Object.groupBy(rows, key)", "Object.groupBy"),
        (too_new_in_script, "requestIdleCallback(work)", "Window.requestIdleCallback"),
        (too_new_in_script, 'element.closest(":popover-open")', ":popover-open"),
        (too_new_in_script, "/[a--b]/v", "syntax"),
        (too_new_in_style, "@media (width > 1px) { a { color: light-dark(red, blue) } }", "light-dark()"),
        (too_new_in_style, "a { b { color: red } }", "nesting"),
        (too_new_in_style, "a { text-wrap: balance }", "text-wrap"),
        (too_new_in_style, "a:user-invalid { color: red }", ":user-invalid"),
    ],
)
def test_the_check_finds_what_is(check, source, name):
    assert name in check(source)
