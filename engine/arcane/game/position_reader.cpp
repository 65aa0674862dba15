#include <charconv>

#include "arcane/game/names.h"
#include "arcane/game/position_text.h"
#include "arcane/rules/validation.h"
#include "notation/fen.h"
#include "notation/names.h"
#include "notation/text.h"

namespace jackdaw::arcane {
namespace {

struct Reading {
  Setup setup;
  std::string number = "0";
  std::string version = std::to_string(newest_card_table().version);
};

// Each reader says whether the text has the right form.
template <typename Read>
bool read_list(std::string_view text, char separator, Read read_item) {
  if (text.empty() || text.ends_with(separator)) return false;
  while (!text.empty()) {
    if (!read_item(take_field(text, separator))) return false;
  }
  return true;
}

template <bool (*Read)(std::string_view, Color, Magic&)>
bool read_pair(std::string_view text, Reading& reading) {
  const std::string_view white = take_field(text, '/');
  Magic& magic = reading.setup.magic;
  return (white == "-" || Read(white, kWhite, magic)) && (text == "-" || Read(text, kBlack, magic));
}

bool read_hand(std::string_view text, Color color, Magic& magic) {
  return read_list(text, ',', [&](std::string_view id) {
    const Card card = parse_card_id(id);
    if (card == kNoCard || magic.hands[color].size() == kHandLimit) return false;
    magic.hands[color].add(card);
    return true;
  });
}

bool read_cooldown(std::string_view text, Color color, Magic& magic) {
  const std::optional<int> turns = parse_count(text);
  magic.timers.cooldowns[color] = static_cast<std::uint8_t>(turns.value_or(0));
  return turns && *turns <= kMaxCooldown;
}

bool read_totem(std::string_view text, Color color, Magic& magic) {
  const Card card = parse_card_id(concat({take_field(text, '@'), "-totem"}));
  magic.totems[color] = {card, parse_square_name(text).value_or(kNoSquare)};
  return card != kNoCard && magic.totems[color].square != kNoSquare;
}

bool read_portals(std::string_view text, Reading& reading) {
  const std::optional<Square> one = parse_square_name(take_field(text, ','));
  const std::optional<Square> other = parse_square_name(text);
  if (one && other) reading.setup.magic.portals = bit(*one) | bit(*other);
  return one && other;
}

template <bool (*Apply)(Square, int, Setup&)>
bool read_countdowns(std::string_view text, Reading& reading) {
  return read_list(text, ',', [&](std::string_view item) {
    const std::optional<Square> square = parse_square_name(take_field(item, ':'));
    const int turns = parse_count(item).value_or(0);
    return square && turns >= 1 && turns <= kMaxTimerTurns && Apply(*square, turns, reading.setup);
  });
}

bool apply_freeze(Square square, int turns, Setup& setup) {
  setup.magic.timers.freezes.set(bit(square), turns);
  return true;
}

bool apply_crown(Square square, int turns, Setup& setup) {
  Crown& crown = setup.magic.timers.crowns[color_of(setup.chess.board[square])];
  if (crown) return false;
  crown = {square, static_cast<std::uint8_t>(turns)};
  return true;
}

struct Field {
  std::string_view name;
  bool (*read)(std::string_view, Reading&);
  // Completes "must be".
  std::string_view form;
};

constexpr Field kFields[] = {
    {"arcane", [](std::string_view text, Reading& /*reading*/) { return text == "1"; },
     "1, the only format that this version of Jackdaw reads"},
    {"cards", [](std::string_view text, Reading& reading) { return !(reading.version = text).empty(); },
     "a number"},
    {"deal", [](std::string_view text, Reading& reading) { return !(reading.number = text).empty(); },
     "a number"},
    {"phase",
     [](std::string_view text, Reading& reading) { return reading.setup.magic.drafting = text == "draft"; },
     "draft"},
    {"magic", [](std::string_view text, Reading& reading) { return reading.setup.magic.off = text == "off"; },
     "off"},
    {"hands", read_pair<read_hand>, "up to five cards for each side, such as freeze,swap/-"},
    {"cooldowns", read_pair<read_cooldown>, "up to 15 turns for each side, such as 2/0"},
    {"totems", read_pair<read_totem>, "one for each side, such as boost@d3/-"},
    {"portals", read_portals, "two squares, such as c3,f6"},
    {"frozen", read_countdowns<apply_freeze>, "squares with 1 to 3 turns, such as c6:2,f6:1"},
    {"crowned", read_countdowns<apply_crown>,
     "at most one square for each side with 1 to 3 turns, such as e4:2"},
};

std::optional<Error> read_fields(std::string_view text, Reading& reading) {
  std::array<bool, std::size(kFields)> seen = {};
  for (std::string_view value = take_word(text); !value.empty(); value = take_word(text)) {
    const std::string_view name = take_field(value, '=');
    const Field* field =
        std::ranges::find_if(kFields, [name](const Field& known) { return known.name == name; });
    if (field == std::end(kFields)) return Error{concat({"A position has no field ", quote(name)})};
    if (std::exchange(seen[field - kFields], true))
      return Error{concat({"The position has ", name, " twice"})};
    if (!field->read(value, reading)) {
      return Error{concat({"The field ", name, " must be ", field->form, ", not ", quote(value)})};
    }
  }
  return std::nullopt;
}

}  // namespace

Result<Deal> parse_deal(std::string_view number, std::string_view version) {
  const CardTable* table = find_card_table(parse_count(version).value_or(0));
  if (table == nullptr) {
    return Error{concat({"This version of Jackdaw has no card table ", quote(version), ": its newest is ",
                         std::to_string(newest_card_table().version)})};
  }
  std::uint32_t parsed = 0;
  const char* end = number.data() + number.size();
  const std::from_chars_result result = std::from_chars(number.data(), end, parsed);
  if (result.ec != std::errc() || result.ptr != end) {
    return Error{concat({"The deal must be a number from 0 to 4294967295, not ", quote(number)})};
  }
  return Deal(parsed, *table);
}

Result<Game> parse_position(std::string_view text) {
  if (text.size() > kMaxFenBytes) return Error{"The text is too long to be a position"};
  const std::string plain = replace_lookalikes(text);
  text = plain;
  std::size_t fields = std::min(text.find('='), text.size());
  while (fields > 0 && fields < text.size() && !is_space(text[fields])) --fields;

  const Result<jackdaw::Setup> chess = parse_setup(text.substr(0, fields));
  if (!chess) return chess.error();
  Reading reading;
  reading.setup.chess = *chess;
  if (auto error = read_fields(to_lower(text.substr(fields)), reading)) return *error;
  const Result<Deal> deal = parse_deal(reading.number, reading.version);
  return deal ? Game::starting_at(reading.setup, *deal) : deal.error();
}

}  // namespace jackdaw::arcane
