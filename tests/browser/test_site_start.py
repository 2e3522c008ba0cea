"""The static site's engine: its snapshot, and a start that is slow."""

import lzma

import pytest
from playwright.sync_api import expect

from lexiguess.site import archives, interpreter
from tests.browser.test_site import ONE_ROW, await_offline
from tests.static_host import build_site, copy_of

SNAPSHOTS = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url).filter((url) => url.includes("snapshot"));
}"""
CHECKSUM = "async (url) => (await caches.match(url))?.headers.get('checksum')"
SPOIL = """async ([url, isWhole]) => {
    const cache = await caches.open((await caches.keys())[0]);
    const stored = await cache.match(url);
    const bytes = new Uint8Array(await stored.arrayBuffer());
    // One bit of Python's memory; or the header, of which Pyodide itself complains, under a checksum that fits.
    bytes[isWhole ? 8 : bytes.length >> 1] ^= 1;
    const checksum = new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
    await cache.put(url, new Response(bytes, { headers: isWhole ? { checksum } : stored.headers }));
}"""
ASK = """async ([path, body]) => {
    const { exchange } = await import(document.querySelector("script[type=module]").src);
    return (await exchange({ path, body, language: "en", signal: new AbortController().signal })).json;
}"""
# Python's modules are among the files that an ordinary start reads, and a restored one does not.
WITHOUT_MODULES = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const key = (await cache.keys()).find(({ url }) => /library.*unpacked$/.test(url));
    const tar = new Uint8Array(await (await cache.match(key)).arrayBuffer());
    tar[new TextDecoder("latin1").decode(tar).indexOf("packages/numpy/__init__.pyc") + 15] = 88;
    await cache.put(key, new Response(tar));
}"""


def until(player, look):
    for _ in range(300):
        if found := look():
            return found
        player.page.wait_for_timeout(100)
    pytest.fail("it never happened")


def snapshots(player):
    """Once there is any."""
    return until(player, lambda: player.page.evaluate(SNAPSHOTS))


def ask(player, path, **body):
    return player.page.evaluate(ASK, [path, body])


def advice(player, lang="en", guess="crane"):
    rows = [{"guess": guess, "feedback": "..y".ljust(len(guess), ".")}]
    return ask(player, "/wordle/suggest", lang=lang, rows=rows)["suggestions"]


def workers_of_a_reload(player):
    """How many it took to advise."""
    started = []
    player.page.on("worker", lambda worker: started.append(worker))
    player.page.reload()
    advice(player)
    return len(started)


def test_engines_restored_from_one_snapshot_advise_alike_and_draw_differently(visit, host):
    player = visit(ONE_ROW)
    await_offline(player)
    expected, draws = advice(player), []
    snapshots(player)
    player.page.evaluate(WITHOUT_MODULES)
    for _ in range(2):
        assert workers_of_a_reload(player) == 1
        assert advice(player) == expected
        games = [ask(player, "/games", turns=1) for _ in range(3)]
        secrets = [ask(player, f"/games/{game['id']}/guesses", guess="xylyl")["secret"] for game in games]
        draws.append((games[0]["id"], secrets, ask(player, "/hangman/rounds", length=4, rounds=1)["seed"]))
    assert all(first != second for first, second in zip(*draws, strict=True))


def test_the_snapshot_gains_the_words_of_each_language_that_a_visit_starts_in(visit, host):
    def all_advice():
        return [advice(player), advice(player, "en", "planet"), advice(player, "es", "perro")]

    player = visit(ONE_ROW)
    await_offline(player)
    expected, [url] = all_advice(), snapshots(player)
    english = player.page.evaluate(CHECKSUM, url)
    player.page.evaluate(WITHOUT_MODULES)
    player.page.goto(f"{host.url}?again#/assistant?lang=es")
    both = until(player, lambda: {player.page.evaluate(CHECKSUM, url)} - {english})
    assert workers_of_a_reload(player) == 1
    assert all_advice() == expected
    player.page.wait_for_timeout(1500)  # in which a new snapshot would be stored
    assert {player.page.evaluate(CHECKSUM, url)} == both


@pytest.mark.parametrize("is_whole", [False, True])
def test_a_damaged_snapshot_means_an_ordinary_start_and_is_made_again(visit, host, is_whole):
    player = visit(ONE_ROW)
    await_offline(player)
    expected, [url] = advice(player), snapshots(player)
    player.page.evaluate(SPOIL, [url, is_whole])
    spoilt = player.page.evaluate(CHECKSUM, url)
    assert workers_of_a_reload(player) == 1
    assert advice(player) == expected
    until(player, lambda: player.page.evaluate(CHECKSUM, url) not in (spoilt, None))


def test_a_snapshot_is_replaced_with_the_engine_and_outlives_a_new_seed(visit, host, site, tmp_path, monkeypatch):
    def update(folder):
        host.folder = folder
        player.page.reload()
        player.is_told("A new version is ready")
        player.page.reload()
        await_offline(player.settled())
        return snapshots(player)

    player = visit(ONE_ROW)
    await_offline(player)
    old = snapshots(player)
    assert update(build_site(copy_of(site, tmp_path / "seeded"), seed="another")) == old
    engine = interpreter.engine_files()
    engine["lexiguess"] = archives.compressed(lzma.decompress(engine["lexiguess"]) + bytes(512))
    monkeypatch.setattr(interpreter, "engine_files", lambda: engine)
    [new] = update(build_site(tmp_path / "newer"))
    assert [new] != old


def test_a_slow_engine_is_waited_for_and_one_that_hangs_can_be_restarted(visit, host):
    player, host.held = visit(None), "js/site/worker.js"
    player.page.clock.install()
    with player.page.expect_request("**/js/site/worker.js"):
        player.page.goto(host.url + ONE_ROW)
    for _ in range(3):
        player.page.clock.fast_forward("02:00")
    player.is_told("You can keep waiting")
    host.release.set()
    expect(player.find(".suggestion").first).to_be_visible()
    expect(player.find(".banner, .failure")).to_have_count(0)

    await_offline(player)
    player.page.workers[0].evaluate("() => { self.onmessage = () => (self.isAsked = true) }")
    player.page.goto(f"{host.url}#/assistant?row=CRANE=..y..&lang=en")
    until(player, lambda: player.page.workers[0].evaluate("self.isAsked"))
    player.page.clock.fast_forward("02:00")
    expect(player.click("Start over").find(".suggestion").first).to_be_visible()
