"""Editing a user's YAML in place.

Each edit replaces only the characters of the value that changes, so comments, order, quoting,
alignment and line endings stay as they were typed.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.dumping import WIDTH, block, fits_inline, inline, is_writable, scalar
from cardsmith.documents.folding import folded_lines
from cardsmith.documents.in_use import open_to_read
from cardsmith.documents.nodes import Entries, Items, Node
from cardsmith.documents.placing import comments_in, copy_of, placed_tree, route_to, walk
from cardsmith.documents.readable import editable_text, readable_bytes
from cardsmith.documents.writing import write_file

Keys = Sequence[str | int]
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_LAST_ON_LINE = re.compile(r"[ \t]*(,?)[ \t]*(#[^\r\n]*)?(?=[\r\n])")
# Up to its `>` or `|`; how it ends; and its comment.
_BLOCK_HEADER = re.compile(r"([^>|]*).[1-9]?([+-]?)[1-9]?(.*)")


class Editor:
    """A YAML text under edit. Keys are found as users spell them: `armor` finds `Armour:`.

    An edit never reaches a second place through an anchor: shared values are copied first.
    """

    def __init__(self, text: str, encoding: str = "utf-8") -> None:
        self._mark = "\ufeff" if text.startswith("\ufeff") else ""
        self.text = text = text.removeprefix(self._mark)
        self.encoding = encoding
        ending = re.search(r"\r\n?|\n", text)
        self._newline = ending[0] if ending else "\n"
        self._root = placed_tree(text)

    @classmethod
    def open(cls, path: Path) -> "Editor":
        """The text of a file that has been read without faults."""
        try:
            with open_to_read(path) as stream:
                return cls(*editable_text(stream.read()))
        except (OSError, UnicodeError) as error:
            raise InputError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from error

    def content(self, path: Path) -> bytes:
        """What `save` would write there: the text, in the encoding that it came in."""
        return readable_bytes(path, self._mark + self.text, self.encoding)

    def save(self, path: Path, *, overwrite: bool = True) -> None:
        write_file(path, self.content(path), overwrite=overwrite)

    def set(self, path: Keys, value: Any, *, after: Sequence[str] = ()) -> None:
        """Give a key or a list item a value, making the mappings above it if need be.

        A new top-level key follows the last key in `after` that the file has, or else goes last.
        """
        node = self._own(path) or self._uncommented(path)
        if node and node.style in (">", "|"):
            self._replace_block(path, node, value)
        elif node:
            self._replace(node, value)
        elif isinstance(path[-1], int):
            raise IndexError(path)
        elif isinstance(parent := self._own(path[:-1]), Entries):
            routes = (route_to(key, parent) for key in reversed(after) if parent is self._root)
            before = next(filter(None, routes), None)
            index = parent.children.index(before[0]) + 1 if before else len(parent.children)
            self._add(parent, index, {path[-1]: value})
        else:
            self.set(path[:-1], {path[-1]: value}, after=after)

    def append(self, path: Keys, value: Any) -> None:
        """Add an item to the end of a list, which is made if it is absent."""
        node = self._own(path)
        if isinstance(node, Items):
            self._add(node, len(node.children), [value])
        elif node and _is_lone_item(node):
            self._put(node, f"[{copy_of(node, self.encoding)}, {inline(value, self.encoding)}]")
        else:
            self.set(path, [value])

    def insert(self, path: Keys, value: Any) -> None:
        """Add an item to a list, at the place that the path ends with."""
        if isinstance(node := self._own(path[:-1]), Items):
            self._add(node, int(path[-1]), [value])
        else:
            self.append(path[:-1], value)

    def rename(self, path: Keys, name: str) -> None:
        """Give a key another name, where it stands."""
        if (node := self._own(path)) and (key := node.key):
            # An alias may stand for the key itself, and must go on meaning what it did.
            while alias := next((n for n in walk(self._root) if n.target is key), None):
                self._splice(alias.start, alias.end, copy_of(alias, self.encoding))
                key = self._route(path)[-1].key or key
            self._splice(key.start, key.end, scalar(name, key.style, self.encoding))

    def remove(self, path: Keys) -> None:
        """Take out a key or a list item, if it is there."""
        while (node := self._own(path)) and node.parent:
            self._drop(node, node.parent)
            # A merge key may now supply the same key.
            if isinstance(path[-1], int):
                break

    def clear(self, path: Keys) -> None:
        """Take out a key, but not its comments: `age: 9  # or so` leaves `# age:  # or so`."""
        node = self._own(path)
        if not (node and node.key and (parent := node.parent)):
            self.remove(path)
            return
        line, alone = node.head - self._column(node.head), len(parent.children) == 1
        indent = re.sub(r"\S.*", "", self.text[line : node.head])
        key, key_line_end = self.text[node.head : node.lead], self._line_end(node.head)
        # What is taken out is one stretch of the text, which starts at or after here.
        since = self._line_end(parent.lead) if alone else node.head
        comments = comments_in(self._root, self.text)
        self.remove(path)
        kept = comments_in(self._root, self.text)
        lost = [(at, words) for at, words in comments if at >= since][: len(comments) - len(kept)]
        lines = [
            f"{indent}# {key}{words}" if node.head < at < key_line_end else indent + words.lstrip()
            for at, words in lost
        ]
        if alone:
            end = self._line_end(parent.lead)
            self._splice(end, end, "".join(self._newline + text for text in lines))
        else:
            self._splice(line, line, "".join(text + self._newline for text in lines))

    def prune(self, path: Keys, *, keep: int = 0) -> None:
        """As `clear`, and so for each group that this leaves empty, but for the top `keep`."""
        while len(path) > keep + 1 and (above := self._own(path[:-1])):
            if above.children != [self._own(path)]:
                break
            path = path[:-1]
        self.clear(path)

    def update(self, old: Any, new: Any, path: Keys = ()) -> None:
        """Make the least change that turns the data `old`, as it was read, into `new`."""
        if old == new:
            return
        route = self._route(path)
        node = route[-1].resolved if route else None
        if isinstance(node, Entries) and isinstance(old, Mapping) and isinstance(new, Mapping):
            for key, value in new.items():
                if key in old:
                    self.update(old[key], value, (*path, key))
                else:
                    self.set((*path, key), value)
            for key in (key for key in old if key not in new):
                self.remove((*path, key))
        elif isinstance(node, Items) and _are_lists(old, new) and len(old) == len(node.children):
            self._update_list(list(old), list(new), path)
        else:
            self.set(path, new)

    def _update_list(self, old: list[Any], new: list[Any], path: Keys) -> None:
        keys = [[_identity(item) for item in items] for items in (old, new)]
        changes = SequenceMatcher(None, keys[0], keys[1], autojunk=False).get_opcodes()
        moved = sum(max(j - i, n - m) for tag, i, j, m, n in changes if tag != "equal")
        if len(old) == len(new) and sum(a != b for a, b in zip(*keys, strict=True)) <= moved:
            changes = [("replace", 0, len(old), 0, len(new))]
        for _, i, j, m, n in reversed(changes):
            paired = min(j - i, n - m)
            for index in reversed(range(i + paired, j)):
                self.remove((*path, index))
            for step in range(paired, n - m):
                if node := self._own(path):
                    self._add(node, i + step, [new[m + step]])
            for step in range(paired):
                self.update(old[i + step], new[m + step], (*path, i + step))

    def _route(self, path: Keys) -> list[Node]:
        route = [self._root]
        for key in path:
            if not (found := route_to(key, route[-1])):
                return []
            route += found
        return route

    def _own(self, path: Keys) -> Node | None:
        """The value at a path, once nothing else in the file shares it or what holds it."""
        for depth in (depth for depth, key in enumerate(path) if depth and key == 0):
            # Words between commas may be several items.
            if (node := self._own(path[:depth])) and _is_lone_item(node) and "," not in node.text:
                self._put(node, f"[{copy_of(node, self.encoding)}]")
        while route := self._route(path):
            shared = {*route, *walk(route[-1])}
            aliases = (n for n in walk(self._root) if n in route or n.target in shared)
            loose = next((node for node in aliases if node.target or self._is_bare(node)), None)
            if loose is None:
                return route[-1]
            self._splice(loose.start, loose.end, copy_of(loose, self.encoding))
        return None

    def _uncommented(self, path: Keys) -> Node | None:
        """The key that `clear` left in a comment, back in its place for a new value."""
        for found in re.finditer(r"(?<![^\r\n]) *(# )([\w -]+:)(?=[ \t]+#)", self.text):
            with suppress(InputError):
                trial = Editor(
                    f"{self.text[: found.start(1)]}{found[2]} ~{self.text[found.end() :]}"
                )
                if (route := trial._route(path)) and route[-1].head == found.start(1):
                    self._splice(found.start(1), found.end(), f"{found[2]} ~")
                    return self._own(path)
        return None

    def _is_bare(self, node: Node) -> bool:
        """Whether it is a mapping with no braces in a one-line list, as in `[name: Jab]`."""
        return node.flow and bool(node.children) and node.children[-1].end == node.end

    def _replace(self, node: Node, value: Any) -> None:
        parent = node.parent
        if isinstance(value, str) and node.style in ("'", '"'):
            self._put(node, scalar(value, node.style, self.encoding))
        elif parent is None and value and not node.flow:
            apart = "" if self._starts_line(node.start) else self._newline
            self._splice(node.start, node.end, apart + self._lines(value, 0).lstrip())
        elif parent and parent.is_block and node.key and not node.flow and not fits_inline(value):
            self._put(node, "", self._lines(value, self._column(node.head) + 2))
        else:
            self._put(node, inline(value, self.encoding))

    def _replace_block(self, path: Keys, node: Node, value: Any) -> None:
        """Text stays in lines under its key. Our reader drops the space around it, so we do too."""
        start, end, before = node.start, self._line_end(node.end), (self._root, self.text)
        header, *old = re.split(r"\r\n?|\n", self.text[start:end])
        parts = _BLOCK_HEADER.match(header)
        anchor, ending, comment = parts.groups() if parts else ("", "", "")
        text = value.strip() if isinstance(value, str) else ""
        depths = (len(line) - len(line.lstrip()) for line in old if line.strip())
        indent = " " * next(depths, self._column(node.head) + 2)
        writable = text and all(is_writable(line, self.encoding) for line in text.split("\n"))
        # An indented line does not fold, so such a text is written literally.
        for style in dict.fromkeys((node.style, "|")) if writable else ():
            folded = folded_lines(text, [line.strip() for line in old])
            lines = folded if style == ">" else text.split("\n")
            under = "".join(self._newline + (line and indent + line) for line in lines)
            self._splice(start, end, anchor + style + ending + comment + under)
            if self._route(path)[-1].text.strip() == text:
                return
            self._root, self.text = before
        self._splice(start, end, f"~{comment}")
        self.set(path, value)

    def _put(self, node: Node, beside: str, under: str = "") -> None:
        """Write in a value's place: beside its key or dash, or in lines under them."""
        text, line_end = self.text, self._line_end(node.end)
        if node.key and node.start > self._line_end(node.lead):
            # The old value is on lines of its own. A comment beside the key stays.
            comment = text[node.lead : self._line_end(node.lead)]
            self._splice(node.lead, line_end, f" {beside}".rstrip() + comment + under)
        elif under:
            self._splice(node.lead, line_end, text[node.end : line_end] + under)
        elif node.parent and node.start == node.end:
            colon = ":" if node.key and node.key.end == node.lead else ""
            self._splice(node.start, node.end, f"{colon} {beside}")
        else:
            self._splice(node.start, node.end, beside)

    def _add(self, parent: Node, index: int, entry: Any) -> None:
        """Insert the one entry of a mapping or a list."""
        children = parent.children
        if not parent.flow and index:
            column = self._column(children[0].head)
            end = self._past_comments(self._line_end(children[index - 1].end), column)
            self._splice(end, end, self._lines(entry, column))
            return
        text = inline(entry, self.encoding)[1:-1]
        if not children:
            self._splice(parent.end - 1, parent.end - 1, text)
            return
        if self._outgrows_line(parent, entry):
            dash = "- " * isinstance(parent, Items)
            column = self._column(parent.head) + 2
            lines = [dash + self.text[child.head : child.end] for child in children]
            lines[index:index] = block(entry, self.encoding)
            self._put(parent, "", "".join(self._newline + " " * column + line for line in lines))
            return
        neighbour = children[min(index, len(children) - 1)]
        indent = self._newline + " " * self._column(neighbour.head)
        last = _LAST_ON_LINE.match(self.text, neighbour.end)
        if index < len(children):
            added = f"{text}, " if parent.flow else f"- {text}{indent}"
            self._splice(neighbour.head, neighbour.head, added)
        elif last and self._starts_line(neighbour.head):
            kept = last[0] if last[1] else f",{last[0]}"
            self._splice(neighbour.end, last.end(), kept + indent + text + last[1])
        else:
            self._splice(neighbour.end, neighbour.end, f", {text}")

    def _past_comments(self, line_end: int, column: int) -> int:
        """Comments indented beyond `column` belong to the entry above them."""
        comments = re.compile(rf"(?:(?:[ \t]*[\r\n])+[ \t]{{{column + 1},}}#[^\r\n]*)+")
        found = comments.match(self.text, line_end)
        return found.end() if found else line_end

    def _outgrows_line(self, node: Node, entry: Any) -> bool:
        """Whether a one-line value under a key would read badly with one more entry."""
        under_key = node.key and node.parent and node.parent.is_block
        one_line = self.text[node.start] in "[{" and node.end <= self._line_end(node.head)
        width = self._column(node.end) + len(inline(entry))
        return bool(under_key and one_line and not fits_inline(entry) and width > WIDTH)

    def _drop(self, node: Node, parent: Node) -> None:
        siblings, index = parent.children, parent.children.index(node)
        if len(siblings) == 1:
            self._put(parent, "[]" if isinstance(parent, Items) else "{}")
            return
        last = _LAST_ON_LINE.match(self.text, node.end)
        if self._starts_line(node.head) and (last or not parent.flow):
            start, end = node.head - self._column(node.head), self._line_end(node.end)
            ending = re.match(r"\r\n?|\n|", self.text[end : end + 2])
            self._splice(start, end + len(ending[0] if ending else ""), "")
        elif index + 1 < len(siblings):
            self._splice(node.head, siblings[index + 1].head, "")
        else:
            self._splice(siblings[index - 1].end, node.end, "")

    def _lines(self, value: Any, column: int) -> str:
        return "".join(self._newline + " " * column + line for line in block(value, self.encoding))

    def _column(self, index: int) -> int:
        return index - max(self.text.rfind(ending, 0, index) for ending in "\r\n") - 1

    def _starts_line(self, index: int) -> bool:
        return not self.text[index - self._column(index) : index].strip()

    def _line_end(self, index: int) -> int:
        rest = _REST_OF_LINE.match(self.text, index)
        return rest.end() if rest else index

    def _splice(self, start: int, end: int, text: str) -> None:
        edited = self.text[:start] + text + self.text[end:]
        try:
            self._root, self.text = placed_tree(edited), edited
        except InputError:
            line = len(self.text[: start + 1].splitlines())
            message = (
                f"line {line} is written in a way that cardsmith cannot edit; change it by hand"
            )
            raise InputError(message) from None


def _is_lone_item(node: Node) -> bool:
    """Whether, where a list belongs, it is one item written without its list."""
    empty = not node.children and node.text in ("", "~", "null")
    return not (isinstance(node, Items) or empty)


def _are_lists(*values: Any) -> bool:
    return all(isinstance(value, list | tuple) for value in values)


def _identity(item: Any) -> str:
    return inline(dict(sorted(item.items())) if isinstance(item, Mapping) else item)
