#include "arcane/game/game_text.h"

#include <algorithm>

#include "arcane/game/action_text.h"
#include "arcane/game/position_text.h"
#include "notation/pgn_lexer.h"
#include "notation/text.h"

namespace jackdaw::arcane {
namespace {

constexpr std::string_view kFormat = "1";
constexpr std::string_view kAbandoned = "abandoned";

bool is_derived(std::string_view name) {
  constexpr std::string_view kDerived[] = {"Variant",  "Format", "Cards",      "Deal",
                                           "Position", "Result", "Termination"};
  return std::ranges::contains(kDerived, name);
}

Tags export_tags(const Game& game) {
  Tags tags;
  tags.set("Variant", "Arcane");
  tags.set("Format", kFormat);
  tags.set("Cards", std::to_string(game.deal().table().version));
  tags.set("Deal", std::to_string(game.deal().number()));
  if (game.start() != Position::start(game.deal())) tags.set("Position", make_position_text(game.start()));
  for (const Tag& tag : game.tags) tags.set(tag.name, tag.value);
  tags.set("Result", "*");
  if (const std::optional<Outcome> outcome = game.outcome()) {
    write_outcome(*outcome, tags);
    if (outcome->cause == Outcome::kUnknown) tags.set("Termination", kAbandoned);
  }
  return tags;
}

// Removes them from the text.
Result<Tags> take_tags(std::string_view& text) {
  Tags tags;
  PgnLexer lexer(text);
  while (lexer.next_is('[')) {
    const PgnToken token = lexer.next();
    if (token.kind != PgnToken::kTag) return Error{concat({token.cause, quote(token.text)})};
    if (tags.contains(token.tag_name))
      return Error{concat({"The game has the tag ", quote(token.tag_name), " twice"})};
    if (tags.size() == kMaxTags) return Error{"The game has too many tags"};
    tags.set(token.tag_name, token.text);
  }
  text.remove_prefix(lexer.offset());
  return tags;
}

Result<Game> begin_game(const Tags& tags) {
  if (to_lower(tags.get("Variant")) != "arcane")
    return Error{"This is not a game of Arcane Chess: it lacks [Variant \"Arcane\"]"};
  if (tags.get("Format") != kFormat) {
    return Error{
        concat({"This version of Jackdaw reads games of format 1, not ", quote(tags.get("Format"))})};
  }
  const Result<Deal> deal = parse_deal(tags.get("Deal"), tags.get("Cards"));
  if (!deal) return deal.error();
  Result<Game> game = tags.contains("Position") ? parse_position(tags.get("Position")) : Game(*deal);
  if (!game) return game;
  if (game->deal().number() != deal->number() || game->deal().table().version != deal->table().version) {
    return Error{"The Position tag has another deal or card table than the game"};
  }
  for (const Tag& tag : tags) {
    if (is_derived(tag.name)) continue;
    if (auto error = game->tags.edit(tag.name, tag.value)) return *error;
  }
  return game;
}

// It may stand alone or touch its action, as in "4.a2a4".
void skip_turn_number(std::string_view& word) {
  const std::size_t dots = word.find('.');
  if (dots != std::string_view::npos && parse_count(word.substr(0, dots))) {
    take_prefix(word, word.find_first_not_of('.', dots));
  }
}

// The result must be there, or a text that was cut short would pass for a shorter game.
Result<std::string_view> play_up_to_result(Game& game, std::string_view text) {
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
    if (word == "*" || is_final_result(word)) {
      if (text.empty()) return word;
      return Error{concat({"The text goes on after the game's result: ", quote(trim(text))})};
    }
    skip_turn_number(word);
    if (word.empty()) continue;
    if (const std::optional<Error> error = play_text(game, word)) {
      return Error{
          concat({"Turn ", std::to_string(game.position().fullmove_number()), ": ", error->message})};
    }
  }
  return Error{"The game is cut short: it does not end with a result or *"};
}

void declare_outcome(Game& game, std::string_view result, bool on_time) {
  if (result == "*") return;
  if (result != "1/2-1/2") {
    const Color loser = result == "1-0" ? kBlack : kWhite;
    on_time ? game.flag(loser) : game.resign(loser);
  } else if (on_time) {
    game.flag(several(game.position().pieces(kWhite)) ? kWhite : kBlack);
  } else {
    game.agree_draw();
  }
}

}  // namespace

std::string make_game_text(const Game& game) {
  const Tags tags = export_tags(game);
  std::string text = tags.text();
  int ply = game.start().ply();
  int numbered = 0;
  for (const Action action : game.actions()) {
    const int turn = ply / 2 + 1;
    if (std::exchange(numbered, turn) != turn)
      text += concat({"\n", std::to_string(turn), ply % 2 == 0 ? "." : "..."});
    text += concat({" ", make_action_text(action)});
    ply += action.is_draft() ? 0 : 1;
  }
  return concat({text, "\n", tags.get("Result"), "\n"});
}

Result<Game> parse_game(std::string_view text) {
  if (text.size() > kMaxGameBytes) return Error{"The text is too long to be a game: the limit is 2 MB"};
  const Result<Tags> tags = take_tags(text);
  if (!tags) return tags.error();
  Result<Game> game = begin_game(*tags);
  if (!game) return game;
  const std::string actions = replace_lookalikes(text);
  const Result<std::string_view> result = play_up_to_result(*game, actions);
  if (!result) return result.error();

  const std::string termination = to_lower(tags->get("Termination"));
  declare_outcome(*game, *result, termination == "time forfeit");
  if (termination == kAbandoned) game->mark_abandoned();
  const std::string_view actual = result_text(game->outcome());
  const std::string tagged = replace_lookalikes(tags->contains("Result") ? tags->get("Result") : *result);
  for (const std::string_view claimed : {*result, std::string_view(tagged)}) {
    if (claimed != actual) return Error{concat({"The game's result is ", actual, ", not ", quote(claimed)})};
  }
  return game;
}

std::optional<Error> edit_tag(Game& game, std::string_view name, std::optional<std::string_view> value) {
  if (name == "Termination" && value == kAbandoned && game.mark_abandoned()) return std::nullopt;
  if (is_derived(name)) return Error{concat({"The ", name, " tag follows the game and cannot be set"})};
  return game.tags.edit(name, value);
}

Result<Action> parse_next_action(const Game& game, std::string_view text) {
  if (game.is_over()) return Error{concat({quote(text), " is not a legal action: the game is over"})};
  return parse_action(game.position(), text);
}

std::optional<Error> play_text(Game& game, std::string_view text) {
  const Result<Action> action = parse_next_action(game, text);
  if (!action) return action.error();
  game.play(*action);
  return std::nullopt;
}

}  // namespace jackdaw::arcane
