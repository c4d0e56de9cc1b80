"""The trek's figures by plain enumeration. It shares no code with the toy or the solver."""

from collections import Counter, defaultdict
from math import comb

VERBS = ("walk", "dash", "leap", "stop", "shove")


def changed(spots, seat, spot):
    return (*spots[:seat], spot, *spots[seat + 1 :])


class Enumeration:
    def __init__(self, setup, players):
        self.setup, self.players, self.seats = setup, players, len(players)
        self.means, self.bins = Counter(), defaultdict(Counter)
        starters = range(min(self.seats, 2))
        waiting = {((0,) * self.seats, mover): 1 / len(starters) for mover in starters}
        self.turn = 0
        while self.turn != setup["max_turns"] and sum(waiting.values()) > 1e-15:
            before, waiting = waiting, Counter()
            for (spots, mover), chance in before.items():
                for after, share in self.play_turn(spots, mover, chance):
                    waiting[after, (mover + 1) % self.seats] += share
            self.turn += 1
        for (spots, _), chance in waiting.items() if self.turn == setup["max_turns"] else ():
            leaders = [seat for seat, spot in enumerate(spots) if spot == max(spots) > 0]
            self.end(spots, leaders if setup["judged"] else None, self.turn, chance)

    def choose(self, mover, verbs, scores, chance):
        player, everything = self.players[mover], range(len(verbs))
        allowed = [n for n in everything if verbs[n] not in player.never] or everything
        top = max(scores[n] for n in allowed)
        liked = [n for n in allowed if player.play == "random" or scores[n] == top]
        self.means["choices"] += chance
        self.means.update({f"{verb}_offers": chance for verb in verbs})
        for n in allowed:
            if share := chance * (player.mistakes / len(allowed) + (n in liked) * (1 - player.mistakes) / len(liked)):
                self.means[f"{verbs[n]}_uses"] += share
                yield n, share

    def play_turn(self, spots, mover, chance):
        goal, coins, here = self.setup["goal"], self.setup["coins"], spots[mover]
        moves = [1] if here == goal - 1 else range(self.setup["gambles"] + 1)
        verbs = ["walk" if not move else "dash" if move % 2 else "leap" for move in moves]
        for n, chosen in self.choose(mover, verbs, [(here + n) % 2 for n in range(len(moves))], chance):
            if not moves[n]:
                yield changed(spots, mover, here + 1), chosen
                continue
            for heads in range(coins + 1):
                share = chosen * comb(coins, heads) / 2**coins
                after = changed(spots, mover, min(here + heads * moves[n], goal) if heads else 0)
                self.means["forced_turns"] += share * (len(moves) == 1 and heads % 2 == 0)
                if not heads:
                    self.means["falls"] += share
                    yield after, share
                    continue
                self.bins["landing"][100 * moves[n] + after[mover]] += share
                if after[mover] == goal:
                    self.end(after, [mover], self.turn + (heads % 2 == 0), share)
                else:
                    yield from self.shove(after, mover, share)

    def shove(self, spots, mover, chance):
        victim = (mover + 1) % self.seats
        for shoves, share in self.choose(mover, ["stop", "shove"], [0, 1], chance):
            yield spots, share * 3 / 4
            yield changed(spots, victim, max(spots[victim] - shoves, 0)), share / 4

    def end(self, spots, winners, length, chance):
        self.bins["length"][length] += chance
        self.bins["ground"][sum(spots)] += chance
        self.means["unfinished"] += chance * (winners is None)
        self.means["nobody_wins"] += chance * (winners == [])
        for seat in winners or ():
            self.means[f"seat{seat + 1}_wins"] += chance
        sharers = winners or (range(self.seats) if self.seats > 1 else ())
        for seat in sharers:
            self.means[f"seat{seat + 1}_score"] += chance / len(sharers)


def figures(setup, players):
    """The means, and the distributions, by name."""
    found = Enumeration(setup, players)
    names = ["unfinished", "nobody_wins", "choices", "forced_turns", "falls"]
    names += [f"seat{seat + 1}_{what}" for seat in range(len(players)) for what in ("wins", "score")]
    names += [f"{verb}_{what}" for verb in VERBS for what in ("offers", "uses")]
    shares = {name: {v: c / sum(bins.values()) for v, c in bins.items()} for name, bins in found.bins.items()}
    means = {name: sum(value * share for value, share in bins.items()) for name, bins in shares.items()}
    return {name: found.means[name] for name in names} | means, shares
