// scenarios/empire-against-bribes.yaml under the default rules, compiled in: the speed baseline for `hacan-sequence`.
//   gcc -O3 -march=native -o hacan_sequence hacan_sequence.c && ./hacan_sequence GAMES
// It prints the mean of every measure in tests/reference/sequences/expected.json, then the games played in a CPU second.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
typedef uint64_t u64;
enum { NEUTRAL = -1, ROUNDS = 10, MISTRUST_CAP = 4 };
typedef struct { u64 rng; int ally, speaker, mistrust[2], goods[2], offended[2], chose_empire[2]; } Game;
typedef struct { long rounds_allied[2], spent[2], points[2], foils, breaks, side_changes, ally[2], neutral, mistrust[2], speaker1; } Tally;

static inline int chance(Game *g, int percent) {
  u64 z = g->rng += 0x9E3779B97F4A7C15u;
  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9u; z = (z ^ z >> 27) * 0x94D049BB133111EBu;
  return (int)((unsigned __int128)(z ^ z >> 31) * 100 >> 64) < percent;
}
static inline void turn_neutral(Game *g, Tally *t) { g->ally = NEUTRAL; t->side_changes++; }
static inline void ally_with(Game *g, Tally *t, int p) { g->ally = p; g->mistrust[p] = 0; t->side_changes++; }

static inline void bribe(Game *g, Tally *t, int p) {
  int cost = 4 + g->mistrust[p];
  if (g->ally == p || g->goods[p] < cost) return;
  g->goods[p] -= cost; t->spent[p] += cost;
  if (g->ally != NEUTRAL) turn_neutral(g, t);
  else if (chance(g, 10)) t->foils++;
  else ally_with(g, t, p);
}
static inline void empire(Game *g, Tally *t, int p) {
  g->chose_empire[p] = 1;
  if (g->ally != p && chance(g, 50 - 10 * g->mistrust[p])) ally_with(g, t, p);
}
static inline void attack(Game *g, int p) {
  if (g->ally == p) return;
  if (g->mistrust[p] < MISTRUST_CAP) { g->mistrust[p]++; g->offended[p] = 1; }
}
// Status steps 7 and 8, then the decay.
static inline void close_round(Game *g, Tally *t) {
  for (int p = 0; p < 2; p++) t->rounds_allied[p] += g->ally == p;
  if (g->ally != NEUTRAL && chance(g, 20)) turn_neutral(g, t);
  for (int p = 0; p < 2; p++) {
    t->points[p] += g->chose_empire[p];
    g->mistrust[p] -= !g->offended[p] & (g->mistrust[p] > 0);
    g->offended[p] = g->chose_empire[p] = 0;
  }
}
// The script. It has no raid, so no alliance breaks and the speaker never changes.
static inline void play(Game *g, Tally *t) {
  for (int round = 1; round <= ROUNDS; round++) {
    g->goods[1] += 3;
    if (round % 2 == 1) empire(g, t, 0);
    if (g->ally == NEUTRAL || g->goods[1] >= 8) bribe(g, t, 1);
    if (g->ally == NEUTRAL) bribe(g, t, 1);
    if (g->ally == 1 && chance(g, 40)) attack(g, 0);
    close_round(g, t);
  }
}
int main(int argc, char **argv) {
  long games = argc > 1 ? atol(argv[1]) : 20000000;
  if (games < 1) { fputs("usage: hacan_sequence GAMES\n", stderr); return 2; }
  Tally t = {0}; u64 rng = 1; clock_t start = clock();
  for (long i = 0; i < games; i++) {
    Game g = {.rng = rng, .ally = NEUTRAL, .speaker = 0, .goods = {1, 1}};
    play(&g, &t); rng = g.rng;
    for (int p = 0; p < 2; p++) { t.ally[p] += g.ally == p; t.mistrust[p] += g.mistrust[p]; }
    t.neutral += g.ally == NEUTRAL; t.speaker1 += g.speaker == 0;
  }
  double s = (double)(clock() - start) / CLOCKS_PER_SEC, n = games;
  for (int p = 0; p < 2; p++)
    printf("rounds_allied%d=%.5f spent%d=%.5f points%d=%.5f ally%d=%.5f mistrust%d=%.5f\n", p + 1, t.rounds_allied[p] / n,
           p + 1, t.spent[p] / n, p + 1, t.points[p] / n, p + 1, t.ally[p] / n, p + 1, t.mistrust[p] / n);
  printf("foils=%.5f breaks=%.5f side_changes=%.5f neutral=%.5f speaker1=%.5f games_per_second=%.0f\n",
         t.foils / n, t.breaks / n, t.side_changes / n, t.neutral / n, t.speaker1 / n, n / s);
}
