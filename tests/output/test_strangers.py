"""A config, a theme and images that the user has not read."""

import socket
from select import select

import pytest
from PIL import Image

from mazebook.core.errors import InputError
from tests.output.projects import small_book, visible

SECRET = "TOPSECRET"
THEMED = small_book(count=1, more="theme: theme\nanswers: none")


@pytest.fixture
def outside(project, tmp_path):
    folder = tmp_path / "outside"
    project.write(folder / "story.md", SECRET)
    project.write(folder / "style.css", f"/* {SECRET} */")
    project.write(folder / "class.csv", f"Name\n{SECRET}\n")
    project.write(folder / "manifest.json", '{"format": 1, "mazes": []}')
    project.write(folder / "font.ttf", SECRET)
    Image.new("L", (8, 8)).save(folder / "art.png")
    (project.folder / "link").symlink_to(folder)
    return folder


@pytest.fixture
def listener():
    """An address on loopback. The test fails if anything connects to it."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield f"http://127.0.0.1:{server.getsockname()[1]}/x"
        assert not select([server], [], [], 0)[0]


@pytest.mark.parametrize("way", ["../outside", "link", None], ids=["dots", "link", "absolute"])
@pytest.mark.parametrize(
    "setting",
    [
        "theme: @/",
        "templates: @",
        "font: @/font.ttf",
        "avoid: @/manifest.json",
        "back_matter: [@/story.md]",
        "cover: {image: @/art.png}",
        "defaults: {frame: @/art.png}",
        "defaults: {shape: {image: @/art.png}}",
        "defaults: {markers: {start: @/art.png, finish: @/art.png}}",
        "defaults: {roster: @/class.csv}",
    ],
)
def test_no_key_reads_outside_the_configs_folder(project, outside, setting, way):
    with pytest.raises(InputError, match="--allow-outside") as caught:
        project.build(small_book(more=setting.replace("@", way or outside.as_posix())))
    assert SECRET not in str(caught.value)


@pytest.mark.parametrize("indirect", ["story", "template"])
def test_reading_outside_at_one_remove_takes_the_flag(project, outside, indirect):
    project.write("story.md", "![art](../outside/art.png)" if indirect == "story" else "Once")
    (project.folder / "theme").mkdir()
    if indirect == "template":
        (project.folder / "theme/custom.css").symlink_to(outside / "style.css")
    with pytest.raises(InputError, match="--allow-outside"):
        project.build(small_book(more="theme: theme\nback_matter: [story.md]"), ["html"])
    project.build(only=["html"], allow_outside=True)
    expected = SECRET if indirect == "template" else "data:image/png"
    assert expected in (project.output / "book.html").read_text("utf-8")


@pytest.mark.parametrize(
    "template",
    [
        "{{ ''.__class__.__mro__ }}",
        "{{ draw.__globals__ }}",
        "{{ cycler.__init__.__globals__ }}",
        "{{ '{0.__class__.__name__}'.format(book) }}",
        "{{ ('{0.__globals__}' | attr('format'))(draw) }}",
        "{{ emblem.func }}",
        "{{ (book.config.folder.path / '../outside/story.md').read_text() }}",
        "{{ (theme.folder / 'made')['write_text']('x') }}",
        "{{ [theme.folder / 'made'] | map(attribute='touch') | first | default(none.x) }}",
        "{{ book.config.folder.find('story.md') }}",
        "{{ book.sheets[0].puzzle.solution.tofile(theme.folder / 'made') }}",
        "{{ settings.parse_file('story.md') }}",
        "{{ book.sheets.clear() }}",
        "{% include '../../outside/story.md' %}",
        "{% include 'builtin/../pyproject.toml' %}",
        "{% include book.config.folder.path ~ '/link/story.md' %}",
    ],
)
def test_a_template_can_read_the_book_and_do_nothing_else(project, outside, template):
    project.write("theme/book.html", template)
    with pytest.raises(
        InputError, match=r"theme.book\.html:1: .*(unsafe|no template|no attribute)"
    ) as caught:
        project.build(THEMED, ["html"])
    assert SECRET not in str(caught.value)
    assert not (project.folder / "theme/made").exists()


@pytest.mark.parametrize(
    "markup",
    [
        '<img src="@">',
        "<style>@import url(@); @font-face { font-family: a; src: url(@) }</style>",
        '<link rel="attachment" href="@">',
        '<svg width="9" height="9"><image width="9" height="9" href="@"/></svg>',
    ],
)
@pytest.mark.parametrize("is_file", [False, True])
def test_layout_fetches_nothing(project, outside, listener, markup, is_file):
    address = (outside / "art.png").as_uri() if is_file else listener
    project.write("theme/book.html", markup.replace('"@"', f'"{address}"').replace("(@)", f"({address})"))
    with pytest.raises(InputError, match="may load nothing else"):
        project.build(THEMED, ["pdf"])
    assert visible(project.output) == {}


def test_images_fetch_nothing(project, listener):
    project.write("art.svg", f'<svg xmlns="http://www.w3.org/2000/svg"><image href="{listener}"/></svg>')
    project.write("story.md", f"![art]({listener})")
    with pytest.raises(InputError) as caught:
        project.build(small_book(more="back_matter: [art.svg, story.md]"), ["pdf"])
    assert [listener in problem.message for problem in caught.value.problems] == [True, True]


def test_text_stays_text(project):
    hostile = "<script>{{ 6 * 7 }}</script> {0.__class__} ../x"
    project.write("story.md", hostile)
    entry = f"{{size: 5, title: '{hostile}', text: '{hostile}', chapter: '{hostile}'}}"
    built = project.build(f"title: '{hostile}'\nback_matter: [story.md]\npages: [{entry}]", ["html", "svg"])
    for name in ("book.html", "mazes/001.svg"):
        text = (project.output / name).read_text("utf-8")
        assert "&lt;script&gt;{{ 6 * 7 }}&lt;/script&gt; {0.__class__}" in text
        assert "<script>{" not in text
    assert visible(project.output).keys() == set(built.files)


def test_yaml_tags_run_nothing(project):
    made = project.folder.parent / "made"
    with pytest.raises(InputError, match="tags are not read"):
        project.build(small_book(more=f'author: !!python/object/apply:os.mkdir ["{made.as_posix()}"]'))
    assert not made.exists()
