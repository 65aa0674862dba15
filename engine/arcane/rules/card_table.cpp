#include "arcane/rules/card_table.h"

#include <limits>

namespace jackdaw::arcane {
namespace {

constexpr PieceTypeSet kMinors = piece_types(kKnight, kBishop);
constexpr PieceTypeSet kOfficers = kMinors | piece_types(kRook, kQueen);

// clang-format off
constexpr CardTable kFirstTable = {
    .version = 1,
    .cards = {{
        {.rarity = kCommon, .power = 12, .cooldown = 1, .zone = ranks(2, 2),
         .spell = "Place a pawn on your rank 2. You must have fewer than 16 pieces."},
        {.rarity = kCommon, .power = 6, .cooldown = 1, .pieces = piece_types(kPawn), .zone = kHomeRanks,
         .spell = "Shift your pawn one square left, right or straight back, ending on your ranks 2 to 5."},
        {.rarity = kCommon, .power = 10, .cooldown = 1, .zone = kHomeRanks, .reach = 2,
         .spell = "Place a totem. Your knights, bishops and rooks in its aura may also step one square, not capturing."},
        {.rarity = kCommon, .power = 14, .cooldown = 1, .zone = kHomeRanks, .reach = 2,
         .spell = "Place a totem. Enemy bishops, rooks and queens in its aura move at most two squares."},

        {.rarity = kUncommon, .power = 22, .cooldown = 2, .pieces = kMinors | piece_types(kPawn, kRook), .turns = 2,
         .spell = "Freeze an enemy pawn, knight, bishop or rook for two turns."},
        {.rarity = kUncommon, .power = 30, .cooldown = 2, .pieces = piece_types(kPawn), .turns = 2,
         .spell = "Your pawn is a queen for two turns. Then it is a pawn on your ranks 2 to 5, and vanishes elsewhere."},
        {.rarity = kUncommon, .power = 26, .cooldown = 2, .pieces = kMinors,
         .spell = "Your knight or bishop becomes a rook."},
        {.rarity = kUncommon, .power = 15, .cooldown = 2, .zone = kHomeRanks, .turns = 2, .reach = 2,
         .spell = "Place a totem. Whatever captures your piece in its aura freezes for two turns, unless it is a king."},

        {.rarity = kRare, .power = 22, .cooldown = 3, .pieces = piece_types(kRook, kQueen), .zone = ranks(1, 8),
         .spell = "Move your queen or rook to any bare square."},
        {.rarity = kRare, .power = 44, .cooldown = 3, .zone = ranks(5, 7),
         .spell = "Place a knight on your rank 5, 6 or 7."},
        {.rarity = kRare, .power = 20, .cooldown = 3, .zone = ranks(3, 4),
         .spell = "Open a portal on rank 3 or 4, and its twin on rank 5 or 6. Both players use them."},
        {.rarity = kRare, .power = 18, .cooldown = 3, .pieces = kOfficers | piece_types(kKing),
         .spell = "Exchange two of your pieces of different kinds. The king is allowed, and pawns are not."},

        {.rarity = kLegendary, .power = 80, .cooldown = 4, .zone = ranks(1, 1),
         .spell = "Place a queen on your rank 1. You must have no queen."},
        {.rarity = kLegendary, .power = 55, .cooldown = 4, .pieces = kOfficers, .turns = 2,
         .spell = "Freeze every enemy knight, bishop, rook and queen for two turns."},
        {.rarity = kLegendary, .power = 52, .cooldown = 4, .pieces = kMinors | piece_types(kRook),
         .spell = "Remove an enemy knight, bishop or rook."},
        {.rarity = kLegendary, .power = 45, .cooldown = 4, .zone = kHomeRanks,
         .spell = "Place a totem. It turns into a copy of your next piece to be captured."},
    }},
    .power_targets = {10, 15, 20, 25},
    .side_effects = {{
        {40, SideEffect::kSacrificeRook, 100},
        {25, SideEffect::kSacrificeMinor, 100},
        {10, SideEffect::kSacrificePawn, 100},
        {3, SideEffect::kFreezeOwn, 60},
        {std::numeric_limits<int>::min(), SideEffect::kClockGift, 30},
    }},
    .first_draft_turn = {5, 4},
    .second_draft_turn = 9,
    .draft_interval = 4,
    .twin_portal_zone = ranks(5, 6),
    .pawn_summoning_limit = 16,
    .own_freeze_turns = 2,
    .slowed_range = 2,
    .gift_ms = 15'000,
    .draft_window_ms = 20'000,
};
// clang-format on

// In self-play with the first, the cards that win material outweighed the others of their rarities, which
// were almost never worth their cooldowns.
constexpr CardTable kSecondTable = [] {
  CardTable table = kFirstTable;
  table.version = 2;
  table.cards[kCrown].power = 25;
  table.cards[kSummonKnight].power = 46;
  table.cards[kBlizzard].power = 50;
  table.cards[kSummonPawn].cooldown = 2;
  table.cards[kSummonQueen].cooldown = 3;
  table.cards[kBanish].cooldown = 5;
  table.cards[kResurrectionTotem].cooldown = 6;
  for (const Card card : {kSidestep, kBoostTotem, kSlowingTotem, kPortals}) table.cards[card].cooldown = 0;
  for (const Card card : {kFreeze, kTeleport, kSummonKnight, kSwap}) table.cards[card].cooldown = 1;
  return table;
}();

// Oldest first.
constexpr std::array kTables = {&kFirstTable, &kSecondTable};

}  // namespace

const CardTable& newest_card_table() { return *kTables.back(); }

const CardTable* find_card_table(int version) {
  for (const CardTable* table : kTables) {
    if (table->version == version) return table;
  }
  return nullptr;
}

}  // namespace jackdaw::arcane
