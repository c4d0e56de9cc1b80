import json
import re
from pathlib import Path

import pytest

import analyzer
from analyzer.engine import replaying
from analyzer.kit import new
from tests.engine import campaign

CAMPAIGN = Path(campaign.__file__)


def said(replay):
    return [sentence for frame in replay.frames for sentence in frame.said]


def turns_of(replay):
    return max(int(found[1]) for frame in replay.frames if (found := re.match(r"Turn (\d+)", frame.heading)))


@pytest.mark.parametrize(
    "players", ["random", "greedy", [{"play": "search", "budget": 20}, {"play": "perfect", "mistakes": "10%"}]], ids=str
)
def test_replays_are_the_games_of_the_run(players):
    asked = {"players": players, "seed": 7, "rules": {"trios": 2, "overpopulation": 2, "max_turns": 30}}
    metrics = analyzer.run("homejinks", games=12, **asked).results[0].metrics
    replays = [analyzer.replay("homejinks", number, **asked).replays[0] for number in range(1, 13)]
    assert sum(map(turns_of, replays)) == round(12 * metrics["length"].value)
    assert sum("Seat 1 wins." in said(replay) for replay in replays) == round(12 * metrics["seat1_wins"].value)
    captures = sum("takes over" in sentence for replay in replays for sentence in said(replay))
    assert captures == round(12 * metrics["attack_uses"].value)


def test_every_picture_has_all_the_ships_and_the_last_only_the_winners():
    replay = analyzer.replay("homejinks", 5).replays[0]
    tables = [[piece for area in frame.table for piece in area.pieces] for frame in replay.frames if frame.table]
    assert all(sorted(piece.size for piece in pieces) == [1, 1, 1, 2, 2, 2, 3, 3, 3] for pieces in tables)
    (winner,) = {piece.seat for piece in tables[-1]} - {None}
    assert said(replay)[-1] == f"Seat {winner + 1} wins."


def test_a_report_links_a_typical_the_shortest_and_the_longest_game(tmp_path, blank_charts):
    results = analyzer.run("homejinks", games=2000)
    lengths = results.results[0].distributions["length"]
    typical, shortest, longest = map(turns_of, results.replays)
    assert (shortest, longest) == (min(lengths), max(lengths))
    assert sum(share for length, share in lengths.items() if length < typical) < 0.5
    assert sum(share for length, share in lengths.items() if length <= typical) >= 0.5
    links = re.findall(r'href="(game-\d+\.html)"', results.report(tmp_path).read_text(encoding="utf-8"))
    assert len(links) == 3
    assert all((tmp_path / link).exists() for link in links)
    assert [replay["game"] for replay in json.loads(results.to_json())["replays"]] == [r.game for r in results.replays]


def test_the_linked_games_do_not_depend_on_the_threads():
    one, four = ([r.game for r in analyzer.run("homejinks", games=3000, threads=n).replays] for n in (1, 4))
    assert one == four


@pytest.mark.parametrize(
    ("scenario", "words"), [("one-bribe", "pays a bribe of 4"), ("pig", "in the pot"), ("battle-odds", "hit")]
)
def test_every_game_is_told_in_its_own_words(desk, scenario, words):
    done = desk.command("replay", scenario, "--game", "2")
    assert (done.exit_code, words in done.stdout) == (0, True)
    assert words in (desk.folder / f"reports/{scenario}-replay/index.html").read_text(encoding="utf-8")


def test_a_variant_is_replayed_on_the_same_dice():
    base, variant = (analyzer.replay("connected", 1, variant=name).replays[0] for name in ("base", "Connected"))
    assert (variant.cell, said(variant)[0].split(",")[0]) == ("connected", said(base)[0].split(",")[0])


@pytest.mark.parametrize(("flags", "words"), [(["--game", "0"], "out of range"), (["--variant", "x"], "no variant")])
def test_a_game_that_is_not_in_the_run_is_refused(desk, flags, words):
    refused = desk.command("replay", "connected", *flags)
    assert (refused.exit_code, words in refused.stderr) == (2, True)


def test_a_frame_can_hold_a_whole_round():
    replay = analyzer.replay(CAMPAIGN, 1, max_rounds=2).replays[0]
    assert [frame.heading for frame in replay.frames] == ["Set-up", "Round 1", "Round 2", "The end"]
    assert [sentence[:8] for sentence in replay.frames[1].said] == ["# Seat 1", "Takes ro", "# Seat 2", "Takes ro"]
    gains = [int(frame.said[3].split()[-1][:-1]) for frame in replay.frames[1:3]]
    assert [frame.table[-1].lines[0].text for frame in replay.frames[1:3]] == [
        f"{total} points" for total in (gains[0], sum(gains))
    ]
    assert replay.frames[-1].said[0] == "Play is stopped at the limit of 2 rounds."


def test_a_linked_game_of_rounds_is_not_cut_short():
    (replay,) = analyzer.run(CAMPAIGN, games=2, rounds=200).replays
    assert [frame.heading for frame in replay.frames[-2:]] == ["Round 200", "The end"]


def test_plain_objects_are_used_only_where_they_play_the_same_game(desk, monkeypatch):
    def frames_and_records(source):
        made = []
        monkeypatch.setattr(replaying, "new", lambda shape: made.append(shape) or new(shape))
        return analyzer.replay(desk.write(source, "mine.py"), 1).replays[0].frames, bool(made)

    source = CAMPAIGN.read_text(encoding="utf-8")
    frames, used_records = frames_and_records(source)
    assert not used_records
    # A record drops the fraction, and a plain object would keep it.
    assert frames_and_records(source.replace("points[seat] += gain", "points[seat] += gain + 0.5")) == (frames, True)


def test_the_terminal_tells_each_round_and_its_map(desk):
    shown = " ".join(desk.command("replay", str(CAMPAIGN), "--no-report").stdout.split())
    assert "Round 3 Seat 1: Takes road 0" in shown
    assert "System 1 [2] -3, 1 Mecatol Rex 1/6 GF [1]" in shown


def test_a_variant_links_a_typical_game_of_its_own(tmp_path, blank_charts):
    results = analyzer.run("homejinks", games=500, variants={"same": {"trios": 3}, "short": {"max_turns": 5}})
    assert [replay.cell for replay in results.replays] == ["base", "base", "base", "short"]
    assert turns_of(results.replays[-1]) == 5
    links = re.findall(r'href="(game-[\w-]+\.html)"', results.report(tmp_path).read_text(encoding="utf-8"))
    assert "in the variant “short”" in (tmp_path / links[3]).read_text(encoding="utf-8")


def test_a_game_with_no_players_links_the_extremes_of_its_first_distribution():
    results = analyzer.battle("2 cruiser", "2 cruiser", games=500)
    last = results.replays[-1]
    assert last.title == "A game where “Rounds fought” is highest"
    again = analyzer.replay("battle", last.game, attacker="2 cruiser", defender="2 cruiser")
    assert again.results[0].metrics["rounds"].value == max(results.results[0].distributions["rounds"])
