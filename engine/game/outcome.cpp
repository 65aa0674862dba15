#include "game/outcome.h"

#include "chess/material.h"
#include "notation/text.h"

namespace jackdaw {
namespace {

std::optional<Outcome> outcome_on_the_board(const Cursor& end) {
  const Status status = end.status();
  if (status == Status::kOngoing) return std::nullopt;
  Outcome outcome = {std::nullopt, Outcome::kOnTheBoard, status};
  if (status == Status::kCheckmate) outcome.winner = ~end.position().turn();
  return outcome;
}

// Knows the standard's "normal" and "time forfeit", and the sentences of chess.com.
Outcome::Cause read_cause(std::string_view termination, bool decisive) {
  const std::string text = to_lower(termination);
  if (text == "time forfeit" || text.ends_with(" on time")) return Outcome::kTimeout;
  if (text == "normal" || text.ends_with(decisive ? "resignation" : "agreement")) {
    return decisive ? Outcome::kResignation : Outcome::kAgreement;
  }
  return Outcome::kUnknown;
}

}  // namespace

std::string_view result_text(const std::optional<Outcome>& outcome) {
  if (!outcome) return "*";
  if (!outcome->winner) return "1/2-1/2";
  return *outcome->winner == kWhite ? "1-0" : "0-1";
}

bool is_final_result(std::string_view text) { return text == "1-0" || text == "0-1" || text == "1/2-1/2"; }

std::optional<Outcome> read_outcome(const Tags& tags, const Cursor& end) {
  const std::optional<Outcome> on_the_board = outcome_on_the_board(end);
  const std::string_view result = tags.get("Result");
  if (!is_final_result(result) || result == result_text(on_the_board)) return on_the_board;
  Outcome outcome;
  if (result != "1/2-1/2") outcome.winner = result == "1-0" ? kWhite : kBlack;
  outcome.cause = read_cause(tags.get("Termination"), outcome.winner.has_value());
  return outcome;
}

void write_outcome(const Outcome& outcome, Tags& tags) {
  tags.set("Result", result_text(outcome));
  tags.set("Termination", outcome.cause == Outcome::kTimeout ? "time forfeit" : "normal");
}

void clear_outcome(Tags& tags) {
  tags.remove("Result");
  tags.remove("Termination");
}

// It takes a draw when it cannot win or stands clearly worse, but plays a level game out to the middle.
bool accepts_draw(const Position& position, Color side, int centipawns) {
  constexpr int kClearlyWorse = -100;
  constexpr int kNoBetter = 20;
  constexpr int kEarliestLevelDraw = 30;
  return !can_mate(position, side) || centipawns <= kClearlyWorse ||
         (centipawns <= kNoBetter && position.fullmove_number() >= kEarliestLevelDraw);
}

}  // namespace jackdaw
