"""Files with every file that they name, laid out under one folder.

The schemas say which values are paths, so a new kind of file needs nothing here.
"""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath, PureWindowsPath

from cardsmith.documents.diagnostics import Checked
from cardsmith.documents.document import YAML_SUFFIXES, parse_document, project_file, read_document
from cardsmith.documents.source import KeyPath
from cardsmith.project.bundling.member import Member, member_for
from cardsmith.project.bundling.places import Places
from cardsmith.project.named_files import named_files
from cardsmith.project.reader import Reader
from cardsmith.project.registry import KINDS, game_of
from cardsmith.project.sources import yaml_files
from cardsmith.resources import is_bundled
from cardsmith.words import numbered

# For files that come from anywhere else, whose folders' names are nobody's business.
_STRAYS = "files"
_RULES = ("rules",)
# The kind of file that a key names, where that is not the key itself.
_LIKELY = {"rules": "ruleset", "extends": "theme"}


@dataclass(frozen=True)
class Home:
    """A folder of the user's whose layout is kept, under `place` in the bundle.

    `project` is the settings file in force in it.
    """

    folder: Path
    place: PurePosixPath
    project: Path | None = None

    def wish_for(self, file: Path, *, keep_layout: bool = True) -> PurePosixPath:
        file = settled(file)
        if keep_layout and file.is_relative_to(self.folder) and project_of(file) == self.project:
            return self.place / file.relative_to(self.folder).as_posix()
        return self.place / _STRAYS / file.name


def settled(file: Path) -> Path:
    """One name for a file. A link to it stays apart, since its paths start from the link."""
    # On Windows, resolving also gives the name the case that it has on the disk.
    name = file.name if file.is_symlink() else Path(os.path.realpath(file)).name
    return Path(os.path.realpath(file.parent), name)


def project_of(file: Path) -> Path | None:
    project = project_file(file.parent)
    return project and settled(project)


class Bundle:
    """`rules` is a ruleset's file that was given as an option, and is written into the copies."""

    def __init__(self, rules: Path | None = None) -> None:
        self._members: dict[Path, tuple[Member, Home]] = {}
        self._folders: dict[Path, Member] = {}
        self._rules, self._reader = rules, Reader(rules)
        self._places: dict[Member, PurePosixPath] = {}

    def add(
        self, file: Path, home: Home, wish: PurePosixPath | None = None, likely: str = ""
    ) -> Member:
        if (key := settled(file)) not in self._members:
            self._members[key] = member_for(file, wish or home.wish_for(file), likely), home
        return self._members[key][0]

    def add_text(self, text: str, file: Path, home: Home, wish: PurePosixPath) -> Member:
        """A text whose paths are read as if it were saved at `file`."""
        member = Member(file, wish, parse_document(text, file).require(), text)
        self._members[Path(os.devnull, wish)] = member, home
        return member

    def contents(self, kept_free: Iterable[str] = ()) -> dict[PurePosixPath, bytes]:
        """Every file by its place, but for the names at the top that are `kept_free`."""
        followed = 0
        while followed < len(self._members):
            self._follow(*list(self._members.values())[followed])
            followed += 1
        self._gather_in_folders()
        self._settle(kept_free)
        files = (member for member, _ in self._members.values())
        return {self._places[member]: member.content(self.place_of) for member in files}

    def place_of(self, member: Member) -> PurePosixPath:
        """Known once `contents` has been called."""
        return self._places[member]

    def _follow(self, member: Member, home: Home) -> None:
        if (document := member.document) is None:
            return
        if self._rules and document.kind != "ruleset":
            if "rules" in document.data or document.kind == "project":
                wish = home.wish_for(self._rules, keep_layout=False)
                member.values[_RULES] = self.add(self._rules, home, wish, "ruleset")
        elif not game_of(document.kind):
            self._reader.check_document(Checked(document, document.diagnostics)).require()
        for keys, written, file in named_files(document, self._reader):
            if keys not in member.values:
                member.values[keys] = self._named(member, keys, written, file, home)

    def _named(self, owner: Member, keys: KeyPath, written: str, file: Path, home: Home) -> Member:
        wish = home.wish_for(file, keep_layout=not PureWindowsPath(written).root)
        if file.is_dir() and owner.document:
            for inner in yaml_files(file):
                held = read_document(inner).value
                if held and held.kind in KINDS[owner.document.kind].folder_kinds:
                    self._named(owner, keys, written, inner, home)
            return self._folders.setdefault(real := file.resolve(), Member(real, wish))
        is_new = settled(file) not in self._members
        member = self.add(file, home, wish, _LIKELY.get(str(keys[-1]), str(keys[-1])))
        if is_new and not self._rules:
            self._lend_rules(owner, member, home)
        return member

    def _lend_rules(self, owner: Member, member: Member, home: Home) -> None:
        """A style that is legal only under its fighter's rules must name them, to pass alone.

        So must a file that had them from a project which it now leaves.
        """
        document = member.document
        if not (owner.document and document and game_of(document.kind)) or "rules" in document.data:
            return
        usual = self._reader.project_rules(home.folder).value
        lent = self._reader.rules_for(owner.document).value
        if not (usual and lent and lent.path):
            return
        leaves = usual != lent == self._reader.project_rules(member.file.parent).value
        if leaves or not Reader(usual).check_document(Checked(document)).ok:
            member.values[_RULES] = self.add(lent.path, home, likely="ruleset")

    def _gather_in_folders(self) -> None:
        """A folder that a file names must hold in the bundle what it holds here, and no more."""
        members = {file: member for file, (member, _) in self._members.items()} | self._folders
        for path, folder in sorted(self._folders.items()):
            if not self._folders.keys().isdisjoint(path.parents):
                continue
            inside = {file: m for file, m in members.items() if path in file.parents}
            others = (m.wish for file, m in members.items() if file != path and file not in inside)
            taken = {str(place).casefold() for wish in others for place in (wish, *wish.parents)}
            wishes = (folder.wish.parent / name for name in numbered(folder.wish.name or path.name))
            folder.wish = next(wish for wish in wishes if str(wish).casefold() not in taken)
            for file, member in inside.items():
                member.wish = folder.wish / file.relative_to(path).as_posix()

    def _settle(self, kept_free: Iterable[str]) -> None:
        places, members = Places(), [member for member, _ in self._members.values()]
        for name in kept_free:
            places.keep_free(PurePosixPath(name))
        folders = {member: places.folder(member.wish.parent) for member in members}
        self._places |= {folder: places.folder(folder.wish) for folder in self._folders.values()}
        # A copy of a bundled file changes no meaning, so it may keep its name.
        for member in (member for member in members if is_bundled(member.file)):
            self._places[member] = places.file(folders[member] / member.wish.name)
        for member, folder in folders.items():
            for name in member.bundled_names():
                for ending in YAML_SUFFIXES:
                    places.keep_free(folder / f"{name}{ending}")
        for member, folder in folders.items():
            place = self._places.get(member) or places.file(folder / member.wish.name)
            self._places[member] = place
            document = member.document
            # A ruleset that has no name goes by its file's, which is printed.
            nameless = document and document.kind == "ruleset" and "name" not in document.data
            if nameless and place.stem != member.file.stem:
                member.values["name",] = member.file.stem


def carried(text: str, place: Path) -> dict[Path, bytes]:
    """A text for the file at `place`, and copies of all that it names from the current folder."""
    bundle, wish = Bundle(), PurePosixPath(place.as_posix())
    bundle.add_text(text, Path(place.name), Home(Path(os.devnull), wish.parent), wish)
    return {Path(file): content for file, content in bundle.contents().items()}
