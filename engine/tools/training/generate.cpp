// Writes training data: positions that the search evaluates in quick games against itself, labelled by the
// teacher.
#include <algorithm>
#include <cstdio>
#include <sstream>
#include <string>
#include <vector>

#include "eval/network_file.h"
#include "notation/fen.h"
#include "tools/files.h"
#include "tools/training/sample.h"
#include "tools/training/self_play.h"
#include "tools/training/teacher.h"
#include "tools/training/wander.h"

namespace jackdaw {
namespace {

constexpr std::size_t kSamplesPerFile = std::size_t{1} << 21;
constexpr std::size_t kMostEvaluatedInGame = 1 << 15;
// Positions of one search are much alike.
constexpr int kKeepOneIn = 3;
// In every other file, each that is kept gives way to this many that are reached by wandering on from it.
constexpr int kWanderings = 4;
// Full boards and lopsided positions are many and easy, so fewer still of them are kept.
constexpr int kFullBoard = 29;
constexpr int kLopsided = 1200;

std::vector<Position> read_openings(const std::filesystem::path& path) {
  std::vector<Position> openings;
  std::istringstream lines(read_text_file(path));
  for (std::string line; std::getline(lines, line);) openings.push_back(or_fail(parse_fen(line)));
  if (openings.empty()) fail("There are no positions in " + path.string());
  return openings;
}

class Generator {
 public:
  Generator(Teacher& teacher, const Network* network) : teacher_(teacher), engine_(network, 1) {
    engine_.set_log(&room_);
    evaluator_->set_network(network);
  }

  // Shuffled, so that the trainer can read runs of them.
  std::span<const Sample> make_samples(std::span<const Position> openings, std::uint64_t seed) {
    random_ = Random(seed);
    engine_.new_game();
    samples_.clear();
    while (samples_.size() < kSamplesPerFile) {
      room_ = log_;
      play_quick_game(engine_, openings, random_);
      for (const Position& position : std::span(log_.data(), room_.data())) consider(position, seed % 2 == 1);
    }
    for (std::uint32_t left = kSamplesPerFile; left > 1; --left)
      std::swap(samples_[left - 1], samples_[random_.below(left)]);
    return std::span(samples_).first(kSamplesPerFile);
  }

 private:
  void consider(Position position, bool wanders) {
    const bool is_full = count(position.occupied()) >= kFullBoard;
    if (!random_.one_in(is_full ? 2 * kKeepOneIn : kKeepOneIn) || !is_calm(position)) return;
    if (!wanders) return label(position);
    for (int done = 0; done < kWanderings && wander(position, *evaluator_, random_); ++done) label(position);
  }

  void label(const Position& position) {
    const int score = teacher_.evaluate(position);
    if (std::abs(score) < kLopsided || random_.one_in(2)) samples_.push_back(Sample::of(position, score));
  }

  Teacher& teacher_;
  Engine engine_;
  std::unique_ptr<Evaluator> evaluator_ = std::make_unique<Evaluator>();
  std::vector<Position> log_ = std::vector(kMostEvaluatedInGame, Position::start());
  PositionLog room_;
  Random random_{0};
  std::vector<Sample> samples_;
};

}  // namespace
}  // namespace jackdaw

int main(int argc, char** argv) {
  using namespace jackdaw;
  if (argc != 6 && argc != 7)
    fail("Usage: jackdaw-generate TEACHER OPENINGS FOLDER FIRST_FILE FILE_COUNT [NETWORK]");
  const auto teacher = or_fail(Teacher::parse(read_file(argv[1])));
  const std::vector<Position> openings = read_openings(argv[2]);
  const auto network = argc == 7 ? or_fail(parse_network(read_file(argv[6]))) : nullptr;
  const std::filesystem::path folder = argv[3];
  const int first = std::stoi(argv[4]);
  const int files = std::stoi(argv[5]);

  std::filesystem::create_directories(folder);
  Generator generator(*teacher, network.get());
  // A file's number is its seed, so an interrupted run goes on where it was.
  for (int number = first; number < first + files; ++number) {
    const std::filesystem::path path = folder / (std::to_string(number) + ".samples");
    if (std::filesystem::exists(path)) continue;
    write_file(path, std::as_bytes(generator.make_samples(openings, number)));
    std::fprintf(stderr, "Wrote file %d of %d\n", number - first + 1, files);
  }
}
