"""Random small games, for comparing one way of playing them with another."""


def random_block(rng, depth=0):
    def number():
        return rng.choice(["a", "b", "gold", "gold[rival]", "d2", "hand[1]", "1", "draw 1 from bag", *rare])

    rare, steps = rng.choice([[], [], ["seat"], ["round"], ["gold[1]"]]), []
    for _ in range(rng.randint(1, 3)):
        test, name = f"{number()} {rng.choice('<>=')} {number()}", rng.choice(["a", "b", "gold", "gold[rival]"])
        plain = [f"{name} = ({number()} + {number()}) % 3", "hand = (hand with d2) keep lowest", "refill bag"]
        plain += [{f"if {test}": rng.choice(["win", "end turn", "win rival"])}]
        heads = [f"if {test}", f"while {test}", "repeat 2 times"]
        if depth < 2 and rng.random() < 0.4:
            inner = random_block(rng, depth + 1)
            steps.append(rng.choice([{rng.choice(heads): inner}, {"choose": {"stay": "a = 0", "go if b < 2": inner}}]))
        else:
            steps.append(rng.choice([plain[0], *plain]))
    return steps


def random_game(rng):
    keys = {"game": "dice", "seats": rng.randint(1, 3), "players": "random", "decks": {"bag": [0, 1, 2]}}
    keys |= {"rules": {"max_turns": 4, "max_passes": 2}, "each_seat": {"gold": "seat % 2"}}
    keys |= {"steps": ["a = 0", "b = 1", "hand = d2 with 0d2", "b += hand[1]"], "turn": random_block(rng)}
    return keys | {"measures": {"it": rng.choice(["a", "b", "gold[1]", "bag count all"])}}
