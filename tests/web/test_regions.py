"""Every game's page can be drawn at every moment of random play, and is never left stale."""

import gc

import pytest
from pydantic import BaseModel

from kingdoms.conformance.random_play import RandomPlay
from kingdoms.engine.registry import installed_games
from kingdoms.engine.saving import load, save
from kingdoms.tables.model.table import Table
from kingdoms.tables.views.snapshot import TableSnapshot
from kingdoms.web.markup.regions import Regions
from kingdoms.web.markup.rendering import Renderer
from kingdoms.web.markup.watching import Watcher
from tests.conformance.test_every_game import some_options

GAMES = installed_games()


@pytest.fixture(scope="module")
def renderer():
    return Renderer(GAMES)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_an_updated_page_is_the_same_as_a_fresh_one(renderer, game, seed):
    play = RandomPlay.begin(game, 3, seed, some_options(game, seed))
    table, forms_drawn = Table("table", play.match), set()
    pages = {reader: (Regions(), {}) for reader in table.readers[:3]}

    for _ in range(200):
        table.match = load(save(play.run(1).match), GAMES)
        for reader, (regions, page) in pages.items():
            view = TableSnapshot(table).view(reader)
            page |= renderer.regions(view, "http://localhost", regions)
            assert page == renderer.regions(view, "http://localhost", Regions())
            for offer in view.match.offers + view.table_offers:
                if offer.type not in forms_drawn:
                    assert renderer.form(view, offer).strip()
                    forms_drawn.add(offer.type)


def test_an_entry_that_its_template_cannot_draw_is_shown_as_text(renderer):
    view = TableSnapshot(Table("table", RandomPlay.begin(GAMES["kingdom"], 2, 0).match)).view(None)
    entry = {"n": 1, "kind": "predicted", "tone": "story", "headline": "Ann predicts", "words": ""}
    entry |= {"by": None, "facts": {}, "secret": False, "unveiled": False, "at": "2026-01-01"}

    assert "Ann predicts" in renderer.entries(view, [entry])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_drawing_leaves_nothing_for_the_collector(renderer, game):
    play = RandomPlay.begin(game, 3, 0, some_options(game, 0)).run(60)
    view = TableSnapshot(Table("table", play.match)).view("s2")
    renderer.regions(view, "http://localhost", Regions())
    gc.collect()
    gc.disable()
    try:
        renderer.regions(view, "http://localhost", Regions())
        left = [each for each in gc.get_objects() if type(each) is Watcher]
    finally:
        gc.enable()

    assert left == []


class Part(BaseModel):
    inner: "Part | None" = None


def test_a_region_that_only_asked_whether_a_part_is_there_is_drawn_again_when_it_goes(renderer):
    templates = {"only": renderer.templates.from_string("{{ 'there' if view.inner else 'gone' }}")}
    regions = Regions()

    views = Part(inner=Part()), Part(inner=Part()), Part()
    drawn = [regions.redraw(templates, {}, {"view": view}) for view in views]

    assert drawn == [{"only": "there"}, {}, {"only": "gone"}]
