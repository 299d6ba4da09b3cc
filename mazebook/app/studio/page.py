"""The studio's own page is rendered from templates/studio/, once for each language."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mazebook.app.starters import STARTERS
from mazebook.app.studio.words import studio_words
from mazebook.app.topics.request import MOST_MAZES, USUAL_AGES, USUAL_MAZES
from mazebook.app.topics.topic import TOPICS, topic_named
from mazebook.config.ages import ADULT, YOUNGEST
from mazebook.core.resources import shipped
from mazebook.core.words import LANGUAGES, section


@cache
def index_html(language: str) -> str:
    loader, words = FileSystemLoader(shipped("templates") / "studio"), studio_words(language)
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    return templates.get_template("index.html").render(
        say=words.say,
        language=language,
        languages={each: studio_words(each).say("language") for each in LANGUAGES},
        encodings=section(words.phrases, "encoding"),
        topics={name: topic_named(name).name[language] for name in TOPICS},
        ages=range(YOUNGEST, ADULT),
        usual_ages=USUAL_AGES,
        usual_mazes=USUAL_MAZES["children"],
        most_mazes=MOST_MAZES,
        starters=STARTERS,
    )
