"""A config key is declared once, as a `Key`.

The check, the flags, the schema, the studio's form, the manifest's recipe and the manual's tables are all
made from those declarations.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, overload

from mazebook.core.files import Folder
from mazebook.core.readers import Reader

if TYPE_CHECKING:
    from mazebook.core.signs import Signs
    from mazebook.core.tables.grid import TableEditor

T = TypeVar("T", covariant=True)


@dataclass(frozen=True)
class Field:
    """A field says how the studio shows a key. With none of it, the key still gets a control that suits."""

    label: str = ""
    _: KW_ONLY
    tab: str = "More"
    control: str = ""
    """It names one of CONTROLS in templates/studio/js/fields.js."""
    example: str = ""
    """The empty field shows this. A choice that has an example may also be typed."""
    needs: str = ""
    """The field is hidden until this key is in use. "!key" hides it while that one is.

    "key=value" waits for that very value.

    A part names another part, or a key of the kinds that it is for.
    """
    clears_dependents: bool = False
    """When the value changes, the keys that needed it as it was are removed."""
    takes: tuple[str, ...] = ()
    """The value can name these sorts of file, or a bundled "emoji", "icon" or "drawing"."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """The names are shown under these labels. A name here that the reader does not list is offered too."""
    first: tuple[str, ...] = ()
    """These names lead the list."""
    never: tuple[str, ...] = ()
    """These names are not offered."""
    swatch: Mapping[str, str] = field(default_factory=dict)
    """Each name is offered as a picture: a maze made with that name and these other keys."""
    main_part: str = ""
    """A plain value stands for this part."""
    group: str = ""
    """Parts of different groups cannot stand together, so filling in one empties the others."""
    is_open: bool = False
    """Its parts are shown without being asked for."""
    is_half: bool = False
    """It shares its row with another field."""
    is_hidden: bool = False
    """This part has no field, since the studio's table editor writes it."""
    table: Mapping[str, object] | None = None
    """The control "topics" shows the key's table with these words and roles. types.d.ts explains them."""
    ages: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """Each of these names is offered first from the one age to the other."""


@dataclass(frozen=True, eq=False)
class Key(Generic[T]):
    """A key of a config, or a part of one, says how its value is read and what it means."""

    reader: Reader[T]
    help: str = ""
    """These plain sentences are shown in `--help`, an editor's hints, the studio and the manual."""
    _: KW_ONLY
    default: str | list[str] | None = None
    """It is written as a config would have it. A key with none is None when absent, or an empty list."""
    manual: str = ""
    """The manual adds this Markdown to the help."""
    form: Field = field(default_factory=Field)
    lists: Mapping[str, Collection[str]] = field(default_factory=dict)
    """`mazebook list` prints these names, each list under its heading."""
    changes_maze: bool = False
    """The value goes into the entry's seed, and into the `Recipe` field of the same name if there is one."""
    books_only: bool = False
    """This entry key makes no sense for `mazebook maze`."""
    suits_one_maze: bool = False
    """This book key is also a flag of `mazebook maze`."""
    follows_book: bool = False
    """An entry that does not set this key has the value of the book's key of the same name."""
    whole_class: bool = False
    """A level of a class list cannot have a value of its own."""
    is_dealt: bool = False
    """In a class, each pupil begins at a turn of their own in its list."""
    suits_own_page: bool = False
    """An entry that is a page of the author's, and has no mazes, can still use it."""
    implies_kind: bool = False
    """An entry that has this key of a kind's own need not name the kind."""
    sample: "Callable[[str, int | None, Signs], str] | None" = None
    """This returns a label that shows what one of its names gives at an age."""
    table_editor: "Callable[[], TableEditor] | None" = None
    """This loads the studio's editor for a table that the key names. Only the studio pays for the import."""

    @cached_property
    def default_value(self) -> T:
        return self.reader.absent if self.default is None else self.parse(self.default)

    def parse(self, value: object) -> T:
        """Read a value that comes from no config, such as a flag's."""
        return self.reader(value, Folder(Path()))

    def __set_name__(self, owner: type, name: str) -> None:
        self._name: str
        object.__setattr__(self, "_name", name)

    @overload
    def __get__(self, model: "Model", owner: type) -> T: ...
    @overload
    def __get__(self, model: object, owner: type) -> Self: ...
    def __get__(self, model: object, owner: type) -> Self | T:
        return model[self._name] if isinstance(model, Model) else self


@dataclass(frozen=True)
class Model:
    """A model holds the values that were given for the keys that its class declares."""

    KEYS: ClassVar[Mapping[str, Key[Any]]]
    given: Mapping[str, Any] = field(default_factory=dict)

    def __init_subclass__(cls) -> None:
        cls.KEYS = {name: key for name, key in vars(cls).items() if isinstance(key, Key)}

    def __getitem__(self, name: str) -> Any:
        return self.given[name] if name in self.given else self.KEYS[name].default_value

    def having(self, **values: object) -> Self:
        return type(self)({**self.given, **values})

    def without(self, names: Collection[str]) -> Self:
        return type(self)({name: value for name, value in self.given.items() if name not in names})
