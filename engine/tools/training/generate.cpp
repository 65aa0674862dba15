// Writes training data: positions that the search evaluates in quick games against itself, labelled by the
// teacher.
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

#include "chess/material.h"
#include "chess/random.h"
#include "eval/network_file.h"
#include "search/engine.h"
#include "search/static_exchange.h"
#include "tools/files.h"
#include "tools/training/sample.h"
#include "tools/training/teacher.h"

namespace jackdaw {
namespace {

constexpr std::size_t kSamplesPerFile = std::size_t{1} << 21;
constexpr int kNodesPerMove = 100;
// Positions of one search are much alike.
constexpr int kKeepOneIn = 3;
constexpr int kChess960OneIn = 16;
// Most games end once they are decided, as lopsided positions teach little. Some go on, to teach winning.
constexpr Score kDecided = hundredths_of_pawn(550);
constexpr int kPlayOutOneIn = 8;
constexpr int kMaxPlies = 300;
constexpr int kMaxQuietPlies = 30;

// The network is not asked to see tactics: the search does that.
bool is_calm(const Position& position) {
  MoveList moves;
  generate<MoveSet::kNoisy>(position, moves);
  return std::none_of(moves.begin(), moves.end(),
                      [&](Move move) { return exchange_gains(position, move, 50); });
}

class Generator {
 public:
  Generator(Teacher& teacher, const Network* network) : teacher_(teacher), engine_(network, 1) {
    engine_.set_log(log_.get());
  }

  // Shuffled, so that the trainer can read runs of them.
  std::vector<Sample> make_samples(std::uint64_t seed) {
    random_ = Random(seed);
    engine_.new_game();
    std::vector<Sample> samples;
    while (samples.size() < kSamplesPerFile) play_game(samples);
    samples.resize(kSamplesPerFile);
    for (std::uint32_t left = kSamplesPerFile; left > 1; --left)
      std::swap(samples[left - 1], samples[random_.below(left)]);
    return samples;
  }

 private:
  bool one_in(int chances) { return random_.below(chances) == 0; }

  SearchRoot random_opening() {
    const int start =
        one_in(kChess960OneIn) ? static_cast<int>(random_.below(kChess960StartCount)) : kStandardStartNumber;
    SearchRoot root(*Position::from_setup(chess960_start(start)));
    for (std::uint32_t plies = 4 + random_.below(7); plies > 0; --plies) {
      const MoveList moves = legal_moves(root.position);
      if (moves.empty()) break;
      const Move move = moves[random_.below(moves.size())];
      if (exchange_gains(root.position, move, -kExchangeValues[kPawn])) root.play(move);
    }
    return root;
  }

  void play_game(std::vector<Sample>& samples) {
    SearchRoot root = random_opening();
    const bool plays_out = one_in(kPlayOutOneIn);
    SearchLimits limits;
    limits.soft_nodes = kNodesPerMove;
    for (int ply = 0; ply < kMaxPlies && root.position.halfmove_clock() < kMaxQuietPlies; ++ply) {
      log_->clear();
      const SearchReport report = engine_.search(root, limits);
      if (report.lines.empty() || is_insufficient_material(root.position)) return;
      for (const Setup& setup : *log_) {
        if (!one_in(kKeepOneIn)) continue;
        const Result<Position> position = Position::from_setup(setup);
        if (position && is_calm(*position))
          samples.push_back(Sample::of(*position, teacher_.evaluate(*position)));
      }
      if (!plays_out && std::abs(report.lines[0].score) > kDecided) return;
      root.play(report.best_move());
    }
  }

  Teacher& teacher_;
  Engine engine_;
  std::unique_ptr<PositionLog> log_ = std::make_unique<PositionLog>();
  Random random_{0};
};

}  // namespace
}  // namespace jackdaw

int main(int argc, char** argv) {
  using namespace jackdaw;
  if (argc != 5 && argc != 6) fail("Usage: jackdaw-generate TEACHER FOLDER FIRST_FILE FILE_COUNT [NETWORK]");
  const auto teacher = or_fail(Teacher::parse(read_file(argv[1])));
  const auto network = argc == 6 ? or_fail(parse_network(read_file(argv[5]))) : nullptr;
  const std::filesystem::path folder = argv[2];
  const int first = std::stoi(argv[3]);
  const int files = std::stoi(argv[4]);

  std::filesystem::create_directories(folder);
  Generator generator(*teacher, network.get());
  // A file's number is its seed, so an interrupted run goes on where it was.
  for (int number = first; number < first + files; ++number) {
    const std::filesystem::path path = folder / (std::to_string(number) + ".samples");
    if (std::filesystem::exists(path)) continue;
    const std::vector<Sample> samples = generator.make_samples(number);
    write_file(path, std::as_bytes(std::span(samples)));
    std::fprintf(stderr, "Wrote file %d of %d\n", number - first + 1, files);
  }
}
