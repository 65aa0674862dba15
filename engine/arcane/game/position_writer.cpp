#include "arcane/game/names.h"
#include "arcane/game/position_text.h"
#include "notation/fen.h"
#include "notation/names.h"
#include "notation/text.h"

namespace jackdaw::arcane {
namespace {

// White's, then Black's. Empty if both are.
template <typename Write>
std::string for_both(Write write) {
  const std::string white = write(kWhite);
  const std::string black = write(kBlack);
  if (white.empty() && black.empty()) return "";
  return concat({white.empty() ? "-" : white, "/", black.empty() ? "-" : black});
}

template <typename Write>
std::string for_each(Bitboard squares, Write write_detail) {
  std::string text;
  for (const Square square : Squares(squares)) {
    text += concat({text.empty() ? "" : ",", make_square_name(square), write_detail(square)});
  }
  return text;
}

std::string write_turns(int turns) { return concat({":", std::to_string(turns)}); }

}  // namespace

std::string make_position_text(const Position& position) {
  std::string text = make_fen(position);
  const auto add = [&text](std::string_view name, std::string_view value) {
    if (!value.empty()) text += concat({" ", name, "=", value});
  };
  add("arcane", "1");
  add("cards", std::to_string(position.deal().table().version));
  add("deal", std::to_string(position.deal().number()));
  add("phase", position.is_drafting() ? "draft" : "");
  add("magic", position.magic_is_off() && !position.in_check() ? "off" : "");
  add("hands", for_both([&](Color color) { return join_card_ids(position.hand(color)); }));
  if (position.cooldown(kWhite) + position.cooldown(kBlack) > 0) {
    add("cooldowns", for_both([&](Color color) { return std::to_string(position.cooldown(color)); }));
  }
  add("totems", for_both([&](Color color) {
        const Totem totem = position.totem(color);
        return totem ? concat({totem_id(totem.card), "@", make_square_name(totem.square)}) : "";
      }));
  add("portals", for_each(position.portals(), [](Square /*square*/) { return ""; }));
  add("frozen", for_each(position.frozen(),
                         [&](Square square) { return write_turns(position.freezes().turns(square)); }));
  add("crowned", for_each(position.crowned(), [&](Square square) {
        return write_turns(position.crown(color_of(position.piece_on(square))).turns);
      }));
  return text;
}

}  // namespace jackdaw::arcane
