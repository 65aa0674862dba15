#include "game/game.h"

#include <algorithm>
#include <utility>

#include "chess/material.h"
#include "notation/fen.h"
#include "notation/text.h"

namespace jackdaw {
namespace {

// Spells the start position's tags the way that other programs expect.
void describe_start(Record& record) {
  const std::string fen = make_fen(record.start);
  if (record.chess960) record.tags.set("Variant", "Chess960");
  if (record.chess960 || fen != kStartFen) {
    record.tags.set("SetUp", "1");
    record.tags.set("FEN", fen);
  }
}

}  // namespace

Game::Game(Record record) : record_(std::move(record)), cursor_(record_.start) {
  describe_start(record_);
  while (forward()) {
  }
}

Game Game::starting_at(const Position& start, bool chess960) {
  return Game(Record{start, chess960 || start.has_chess960_castling()});
}

std::optional<Error> Game::play(Move move) {
  const unsigned before = revision_;
  if (auto error = explore(move)) return error;
  make_main_line(cursor_.node());
  if (revision_ != before) clear_outcome(record_.tags);
  return std::nullopt;
}

bool Game::go_to(int ply) {
  const NodeId id = tree().main_line_node(ply);
  if (tree().ply(id) == ply) go_to(id);
  return tree().ply(id) == ply;
}

bool Game::truncate(int ply) {
  if (!go_to(ply)) return false;
  record_.tree.remove_children(cursor_.node());
  clear_outcome(record_.tags);
  ++revision_;
  return true;
}

// On the main line the alternatives go too, as one of them would otherwise carry the game on.
void Game::take_back() {
  if (tree().is_main_line(cursor_.node())) {
    truncate(cursor_.ply() - 1);
  } else {
    remove(cursor_.node());
  }
}

std::optional<Outcome> Game::outcome() const {
  const NodeId last = tree().main_line_node();
  if (cursor_.node() == last) return read_outcome(record_.tags, cursor_);
  Cursor end = cursor_;
  end.go_to(tree(), last);
  return read_outcome(record_.tags, end);
}

void Game::resign(Color side) { end_with({~side, Outcome::kResignation}); }

void Game::agree_draw() { end_with({std::nullopt, Outcome::kAgreement}); }

void Game::flag(Color side) {
  const bool loses = can_mate(cursor_.position_at(tree(), tree().main_line_node()), ~side);
  end_with({loses ? std::optional(~side) : std::nullopt, Outcome::kTimeout});
}

std::optional<Error> Game::set_tag(std::string_view name, std::optional<std::string_view> value) {
  if (is_fen_tag(name) || name == "SetUp" || name == "Variant") {
    return Error{concat({"The ", name, " tag follows the start position and cannot be set"})};
  }
  if (name == "Result" && value && *value != "*" && !is_final_result(*value)) {
    return Error{concat({"A result is 1-0, 0-1, 1/2-1/2 or *, not ", quote(*value)})};
  }
  if (auto error = record_.tags.edit(name, value)) return error;
  ++revision_;
  return std::nullopt;
}

void Game::end_with(const Outcome& outcome) {
  if (this->outcome()) return;
  write_outcome(outcome, record_.tags);
  ++revision_;
}

}  // namespace jackdaw
