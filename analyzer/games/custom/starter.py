"""The file that `analyzer new custom` writes when it is given no sheet."""

STARTER = """\
# A small card game. Change it a line at a time: `analyzer check` finds slips, and `analyzer replay` shows whether it
# means what you meant. To start from your own spreadsheet instead: analyzer new custom --cards my-cards.csv
name: Does going first win the market?
game: custom
seats: 2

# Your cards. A spreadsheet can stand here, as in cards: my-cards.csv
cards:
  Pedlar: {copies: 8, cost: 1, points: 1}
  Scout: {copies: 6, cost: 2, points: 1, text: Draw two cards.}
  Thief: {copies: 4, cost: 3, points: 2, text: Your rival loses 2 coins.}
  Merchant: {copies: 6, cost: 4, points: 3, text: Gain 1 coin. Draw a card.}
  Mayor: {copies: 4, cost: 6, points: 6}

# Your settings. Each is a number, yes or no, or a formula. points is what a seat has scored.
rules:
  income: 2
  goal: 12
  points: table.points

# Where cards can be, and who sees them. Every card starts in the pile box.
piles:
  deck: face down
  hand: each seat, secret
  table: each seat, open

# The numbers that each seat has, with their start. coins is the mover's, and coins[rival] the next seat's.
each_seat: {coins: 0}

# What the wording of the cards means. A phrase can be a step too.
phrases:
  draw <n> cards: move n from deck to hand
  gain <n> coins: coins += n
  your rival loses <n> coins: coins[rival] -= min(n, coins[rival])

# What is done once, to set the game up.
steps:
  - move box to deck
  - for each seat: draw 3 cards

# What each seat plays in turn.
turn:
  - gain income coins
  - draw 1 card
  - choose:
      play card from hand where cost <= coins:
        - coins -= card.cost
        - move card to table
        - do card.text
      save: nothing
  - if points >= goal or round = 20: most points wins

# Ways to play, for the bots. Each takes the first of its lines that fits an option on offer.
strategies:
  spender: [play highest card.points]
  saver: [play mayor, play merchant, save]
players: [spender, spender]    # delete this line, and a bot teaches itself the game

# Each variant is the above plus its own changes, played on the same shuffles.
variants:
  second seat starts with a coin: {each_seat: {coins: seat - 1}}

# What balanced means to you.
targets:
  seat1_score: 45%..55%
"""
