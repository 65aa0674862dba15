#pragma once

#include <optional>
#include <string_view>

#include "game/cursor.h"

namespace jackdaw {

struct Outcome {
  enum Cause : std::uint8_t { kOnTheBoard, kResignation, kAgreement, kTimeout, kUnknown };

  // Empty for a draw.
  std::optional<Color> winner;
  Cause cause = kUnknown;
  // Only for kOnTheBoard.
  Status status = Status::kOngoing;

  bool operator==(const Outcome&) const = default;
};

// As PGN writes it: "1-0", "0-1", "1/2-1/2", or "*" for a game that goes on.
std::string_view result_text(const std::optional<Outcome>& outcome);
// Whether the text is one of the first three.
bool is_final_result(std::string_view text);

// The outcome that the tags declare, or failing that the one that the game's last position gives.
std::optional<Outcome> read_outcome(const Tags& tags, const Cursor& end);
// Sets the Result and Termination tags so that read_outcome gives the outcome back.
void write_outcome(const Outcome& outcome, Tags& tags);
void clear_outcome(Tags& tags);

// Whether the computer, playing `side`, takes a draw when its search scores the position `centipawns` for it.
bool accepts_draw(const Position& position, Color side, int centipawns);

}  // namespace jackdaw
