#include "review_objects.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "notation/fen.h"
#include "notation/san.h"
#include "notation/uci_move.h"
#include "review/accuracy.h"
#include "review/summary.h"

namespace jackdaw {
namespace {

using emscripten::val;

// More would say little to a player, and a review is stored with its game.
constexpr std::size_t kLongestLine = 10;

val rounded(std::optional<double> percent) {
  return percent ? val(std::round(*percent * 10) / 10) : val::null();
}

// The score is the mover's before the move. Once it is made, a mate of theirs is a move nearer.
val describe_evaluation(Score score, Color mover, bool has_moved) {
  const int sign = mover == kWhite ? 1 : -1;
  const int moves = moves_to_mate(score) - (has_moved && score > 0 ? 1 : 0);
  val evaluation = val::object();
  evaluation.set("centipawns", is_mate(score) ? val::null() : val(sign * to_centipawns(score)));
  evaluation.set("mate", is_mate(score) ? val(sign * moves) : val::null());
  evaluation.set("winPercent", rounded(win_percent(sign * score)));
  return evaluation;
}

val describe_line(Position position, std::span<const Move> moves, bool chess960) {
  val uci = val::array();
  val san = val::array();
  int index = 0;
  for (const Move move : moves.first(std::min(moves.size(), kLongestLine))) {
    uci.set(index, make_uci_move(move, chess960));
    san.set(index++, make_san(position, move));
    position.make(move);
  }
  val line = val::object();
  line.set("uci", uci);
  line.set("san", san);
  return line;
}

int index_of(std::span<const char* const> names, const val& name) {
  return static_cast<int>(std::find(names.begin(), names.end() - 1, name.as<std::string>()) - names.begin());
}

val describe_side(const SideSummary& side) {
  val by_phase = val::object();
  for (std::size_t phase = 0; phase < kPhaseNames.size(); ++phase) {
    by_phase.set(val(kPhaseNames[phase]), rounded(side.accuracy_by_phase[phase]));
  }
  val counts = val::object();
  for (std::size_t label = 0; label < kLabelNames.size(); ++label)
    counts.set(val(kLabelNames[label]), side.counts[label]);
  val result = val::object();
  result.set("accuracy", rounded(side.accuracy));
  result.set("accuracyByPhase", by_phase);
  result.set("counts", counts);
  return result;
}

}  // namespace

val describe_verdict(const Position& position, const Verdict& verdict, bool chess960) {
  const Move move = verdict.played.moves[0];
  Position after = position;
  after.make(move);
  const int glyph = glyph_of(verdict.label);

  val result = val::object();
  result.set("moveNumber", position.fullmove_number());
  result.set("color", val(position.turn() == kWhite ? "white" : "black"));
  result.set("uci", make_uci_move(move, chess960));
  result.set("san", make_san(position, move));
  result.set("fenBefore", make_fen(position));
  result.set("phase", val(kPhaseNames[std::to_underlying(verdict.phase)]));
  result.set("label", val(kLabelNames[std::to_underlying(verdict.label)]));
  result.set("nag", glyph == 0 ? val::null() : val(glyph));
  result.set("before", describe_evaluation(verdict.best.score, position.turn(), false));
  result.set("after", describe_evaluation(verdict.played.score, position.turn(), true));
  result.set("loss", rounded(verdict.loss));
  result.set("accuracy", rounded(move_accuracy(verdict.loss)));
  result.set("isAcceptable", verdict.is_acceptable);
  result.set("best", describe_line(position, verdict.best.moves, chess960));
  result.set("reply", describe_line(after, std::span(verdict.played.moves).subspan(1), chess960));
  result.set("explanation", verdict.explanation.empty() ? val::null() : val(verdict.explanation));
  return result;
}

val describe_summary(const val& moves) {
  std::vector<JudgedMove> judged;
  for (int index = 0; index < moves["length"].as<int>(); ++index) {
    const val move = moves[index];
    judged.push_back({move["color"].as<std::string>() == "white" ? kWhite : kBlack,
                      static_cast<Label>(index_of(kLabelNames, move["label"])),
                      static_cast<Phase>(index_of(kPhaseNames, move["phase"])),
                      move["before"]["winPercent"].as<double>(), move["after"]["winPercent"].as<double>(),
                      move["loss"].as<double>()});
  }
  const GameSummary summary = summarise_game(judged);

  val key_moments = val::array();
  int count = 0;
  for (const int index : summary.key_moments) key_moments.set(count++, moves[index]["ply"]);
  val result = val::object();
  result.set("white", describe_side(summary.sides[kWhite]));
  result.set("black", describe_side(summary.sides[kBlack]));
  result.set("keyMoments", key_moments);
  return result;
}

}  // namespace jackdaw
