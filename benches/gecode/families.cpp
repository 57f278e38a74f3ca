// Gecode's side of the section "families": the usual model of each family, as Gecode's manual advises.
//
// Usage: families val|dom LIMIT SPAN_MS PATIENCE_MS. It reads one problem as whole numbers after the
// family's name, counts its solutions up to LIMIT, and prints the count and the CPU time of building
// and searching, as the mean of the runs that fill SPAN_MS. After PATIENCE_MS the count is null.

#include <algorithm>
#include <ctime>
#include <gecode/int.hh>
#include <gecode/minimodel.hh>
#include <gecode/search.hh>
#include <iostream>
#include <iterator>
#include <set>
#include <string>
#include <vector>

using namespace Gecode;
using Numbers = std::vector<int>;

static double now_ms() { return 1000.0 * std::clock() / CLOCKS_PER_SEC; }

class Model : public Space {
  IntVarArray x;
  IntPropLevel strength = IPL_DEF;
  Numbers::const_iterator input;

  int next() { return *input++; }

  // The number of queens.
  void queens() {
    int n = next();
    x = IntVarArray(*this, n, 1, n);
    distinct(*this, x, strength);
    for (int slope : {1, -1}) distinct(*this, IntArgs::create(n, 0, slope), x, strength);
    branch(*this, x, INT_VAR_SIZE_MIN(), INT_VAL_MIN());
  }

  // Vertices, colours, edges, and the ends of each edge. Colours are interchangeable, so the count
  // is right only when it is 0.
  void colouring() {
    int n = next(), colours = next();
    x = IntVarArray(*this, n, 1, colours);
    std::vector<std::vector<bool>> joined(n, std::vector<bool>(n));
    for (int edges = next(); edges > 0; edges--) {
      int a = next(), b = next();
      joined[a][b] = joined[b][a] = true;
      rel(*this, x[a], IRT_NQ, x[b]);
    }
    if (strength == IPL_DOM) distinct_cliques(joined, std::max(colours, 4));
    Symmetries symmetries;
    symmetries << ValueSymmetry(IntArgs::create(colours, 1));
    branch(*this, x, INT_VAR_AFC_SIZE_MAX(), INT_VAL_MIN(), symmetries);
  }

  // Grows a clique from each edge, and posts those that use up the colours.
  void distinct_cliques(const std::vector<std::vector<bool>>& joined, size_t least) {
    std::set<Numbers> cliques;
    for (int a = 0; a < x.size(); a++)
      for (int b = a + 1; b < x.size(); b++) {
        if (!joined[a][b]) continue;
        Numbers clique{a, b};
        for (int c = 0; c < x.size(); c++)
          if (std::all_of(clique.begin(), clique.end(), [&](int member) { return joined[member][c]; }))
            clique.push_back(c);
        std::sort(clique.begin(), clique.end());
        if (clique.size() >= least) cliques.insert(clique);
      }
    for (const Numbers& clique : cliques) {
      IntVarArgs members;
      for (int member : clique) members << x[member];
      distinct(*this, members, strength);
    }
  }

  Matrix<IntVarArray> latin_square(int side) {
    x = IntVarArray(*this, side * side, 1, side);
    Matrix<IntVarArray> grid(x, side, side);
    for (int line = 0; line < side; line++) {
      distinct(*this, grid.row(line), strength);
      distinct(*this, grid.col(line), strength);
    }
    branch(*this, x, INT_VAR_AFC_SIZE_MAX(), INT_VAL_MIN());
    return grid;
  }

  // The side of a box, then each cell; 0 is a blank.
  void sudoku() {
    int box = next(), side = box * box;
    Matrix<IntVarArray> grid = latin_square(side);
    for (int top = 0; top < side; top += box)
      for (int left = 0; left < side; left += box)
        distinct(*this, grid.slice(left, left + box, top, top + box), strength);
    for (IntVar cell : x)
      if (int given = next()) rel(*this, cell, IRT_EQ, given);
  }

  // The side and the number of cages; for each its sign's character, its target, its size and its cells.
  void kenken() {
    int side = next();
    latin_square(side);
    for (int cages = next(); cages > 0; cages--) {
      int sign = next(), target = next(), size = next();
      Numbers cells(input, input + size);
      input += size;
      IntVarArgs cage;
      for (int cell : cells) cage << x[cell];
      if (strength == IPL_DOM) {
        TupleSet tuples(size);
        Numbers tuple;
        list_tuples(tuples, tuple, cells, side, sign, target);
        tuples.finalize();
        extensional(*this, cage, tuples);
      } else if (sign == '+') {
        linear(*this, cage, IRT_EQ, target);
      } else if (sign == '-') {
        rel(*this, abs(cage[0] - cage[1]) == target, IPL_DOM);
      } else if (sign == '/') {
        rel(*this, max(cage) == target * min(cage), IPL_DOM);
      } else {
        LinIntExpr product = cage[0];
        for (int place = 1; place < size; place++) product = product * cage[place];
        rel(*this, product == target, IPL_DOM);
      }
    }
  }

  // Cells of one line differ, which makes the tables smaller and stronger.
  static void list_tuples(TupleSet& tuples, Numbers& tuple, const Numbers& cells, int side, int sign, int target) {
    size_t place = tuple.size();
    int sum = 0, product = 1;
    for (int value : tuple) sum += value, product *= value;
    if ((sign == '+' && sum > target) || (sign == '*' && target % product != 0)) return;
    if (place == cells.size()) {
      auto [low, high] = std::minmax({tuple.front(), tuple.back()});
      bool holds = sign == '+'   ? sum == target
                   : sign == '*' ? product == target
                   : sign == '-' ? high - low == target
                                 : high == low * target;
      if (holds) tuples.add(IntArgs(tuple));
      return;
    }
    for (int value = 1; value <= side; value++) {
      bool repeats = false;
      for (size_t other = 0; other < place; other++) {
        bool in_line = cells[other] / side == cells[place] / side || cells[other] % side == cells[place] % side;
        repeats |= in_line && tuple[other] == value;
      }
      if (repeats) continue;
      tuple.push_back(value);
      list_tuples(tuples, tuple, cells, side, sign, target);
      tuple.pop_back();
    }
  }

public:
  Model(const std::string& family, const Numbers& numbers, IntPropLevel strength)
      : strength(strength), input(numbers.begin()) {
    if (family == "queens") queens();
    else if (family == "colouring") colouring();
    else if (family == "sudoku") sudoku();
    else if (family == "kenken") kenken();
    else throw std::invalid_argument("There is no family " + family);
  }
  Model(Model& other) : Space(other) { x.update(*this, other.x); }
  Space* copy() override { return new Model(*this); }
};

struct Deadline : Search::Stop {
  double end_ms = 0;
  bool stop(const Search::Statistics& statistics, const Search::Options&) override {
    return statistics.node % 1024 == 1023 && now_ms() > end_ms;
  }
};

int main(int argc, char** argv) {
  if (argc != 5) return std::cerr << "usage: families val|dom LIMIT SPAN_MS PATIENCE_MS\n", 2;
  IntPropLevel strength = argv[1] == std::string("dom") ? IPL_DOM : IPL_VAL;
  double limit = std::stod(argv[2]), span_ms = std::stod(argv[3]), patience_ms = std::stod(argv[4]);
  std::string family;
  std::cin >> family;
  Numbers numbers(std::istream_iterator<int>(std::cin), {});

  Deadline deadline;
  Search::Options options;
  options.stop = &deadline;
  double start_ms = now_ms();
  for (int runs = 1;; runs++) {
    deadline.end_ms = now_ms() + patience_ms;
    Model model(family, numbers, strength);
    DFS<Model> search(&model, options);
    long count = 0;
    for (Model* solution; count < limit && (solution = search.next()); count++) delete solution;
    double ms = now_ms() - start_ms;
    if (search.stopped() || ms >= span_ms) {
      std::cout << "{\"count\":" << (search.stopped() ? "null" : std::to_string(count)) << ",\"ms\":" << ms / runs << "}\n";
      return 0;
    }
  }
}
