#include "tools/arcane/player.h"

#include <utility>

#include "arcane/rules/validation.h"
#include "notation/text.h"
#include "tools/arcane/weights_text.h"
#include "tools/files.h"

namespace jackdaw::arcane {
namespace {

constexpr int kHashMegabytes = 16;

// A side that never casts knows it, and still foresees the casts of the other.
Position without_magic(const Position& position) {
  Setup setup = position.to_setup();
  setup.magic.timers.cooldowns[position.turn()] = kMaxCooldown;
  return *Position::from_setup(setup, position.deal());
}

// Each card that can be cast is as likely as any other.
Action random_cast(const Position& position, Random& random) {
  std::vector<std::vector<Action>> by_card;
  for (const Action action : legal_actions(position)) {
    if (!action.is_cast()) continue;
    if (by_card.empty() || by_card.back()[0].card() != action.card()) by_card.emplace_back();
    by_card.back().push_back(action);
  }
  const std::vector<Action>& casts = by_card[random.below(static_cast<std::uint32_t>(by_card.size()))];
  return casts[random.below(static_cast<std::uint32_t>(casts.size()))];
}

}  // namespace

Result<Style> parse_style(const std::string& name) {
  Style style = {.name = name};
  std::string_view detail = name;
  const std::string_view kind = take_field(detail, ':');
  if (name == "never-casts") {
    style.casting = Style::kNever;
  } else if (name == "casts-at-random") {
    style.casting = Style::kAtRandom;
  } else if (name == "no-card-terms") {
    style.weights = {};
  } else if (kind == "level") {
    style.level = parse_count(detail).value_or(0);
    if (style.level < 1 || style.level > SearchLimits::kTopLevel)
      return Error{"A level is from 1 to 12, not " + quote(detail)};
  } else if (kind == "weights") {
    const Result<Weights> weights = parse_weights(read_text_file(detail));
    if (!weights) return weights.error();
    style.weights = *weights;
  } else if (name != "full") {
    return Error{"There is no player called " + quote(name)};
  }
  return style;
}

SearchRoot root_of(const Game& game) {
  SearchRoot root = {game.position(), game.repetition_keys()};
  root.earlier_keys.pop_back();
  return root;
}

Player::Player(const Network& network, Style style, std::uint64_t nodes)
    : style_(std::move(style)), nodes_(nodes), engine_(&network, kHashMegabytes) {}

Player::Decision Player::decide(const Game& game, Random& random, int level) {
  SearchRoot root = root_of(game);
  root.weights = &style_.weights;
  if (style_.casting == Style::kNever) root.position = without_magic(root.position);

  SearchLimits limits;
  limits.level = level;
  limits.seed = random.next();
  if (style_.level == SearchLimits::kTopLevel) {
    limits.soft_nodes = nodes_;
    limits.nodes = 4 * nodes_;
  }
  const auto best = engine_.search(root, limits).lines[0];
  const bool is_replaced = style_.casting == Style::kAtRandom && best.moves[0].is_cast();
  return {is_replaced ? random_cast(root.position, random) : best.moves[0], best.score};
}

}  // namespace jackdaw::arcane
