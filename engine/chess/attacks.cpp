#include "chess/attacks.h"

namespace jackdaw {
namespace {

// Sparse random numbers, each the first tried that gave its square no harmful collision.
constexpr BySquare<std::uint64_t> kBishopMultipliers = {
    0x0202841004004080, 0x0108a24802002044, 0x0008024042000041, 0x02081a01a4003400, 0x04020211078c0200,
    0x000a080218026008, 0x10010888200a8048, 0x0000420145201000, 0x0802080250040500, 0x0005600302009101,
    0x0024080204002104, 0x01004404008a1800, 0x0080040504004840, 0x8000050108400004, 0x010000889058a01c,
    0x0004020205840d80, 0x0920804008120180, 0x101040420c410400, 0x0010142304002840, 0x0094100804101029,
    0x4000801408a00000, 0x1401002200820180, 0x1404020043041000, 0x2100408202020900, 0x0090740040244400,
    0x0024040410100083, 0x0028010008120020, 0x1004004814010150, 0x4022002002008048, 0x0009020049008080,
    0x0221040402008400, 0x1861002442028411, 0x0010092000440420, 0x8c060804050e1000, 0x0012002220500080,
    0x0881280800020a00, 0x0088004240040100, 0x2202008202890800, 0x00a1041080040a08, 0x00480108d0682600,
    0x0004040240004920, 0x0024020a11434200, 0x00280c0048020400, 0x2420508401003020, 0x80006c1014002210,
    0x4405200800400480, 0x0050140110518400, 0x0244008081000202, 0x815202018c408101, 0x1002050096100000,
    0x8004050401112000, 0x2001800942021820, 0xc081041020320020, 0x010004200c244212, 0x02a0081030888010,
    0x00a0130202224100, 0x40082180c8201044, 0x0001410404842402, 0x0190029080480801, 0x8410402220420600,
    0x0001002026a08200, 0x00000410305006c0, 0x1020221224290424, 0x0004010401040900,
};
constexpr BySquare<std::uint64_t> kRookMultipliers = {
    0x00800080a0134000, 0x0040002004c01008, 0x020010c020820008, 0xc08004680080b001, 0x2600300820060084,
    0x0a0011020010080c, 0x6080010001800200, 0x0080002043000a80, 0x4002800881304000, 0x0001c01000a00040,
    0x1501004101200010, 0x0009001d00100020, 0x0002800400980081, 0x9088800200040180, 0x0082000402000801,
    0x0200800441000880, 0x7244208000c0048b, 0x8430004004482000, 0x0c40808020021001, 0x0860808048001000,
    0x0002808008010401, 0x0204004002004100, 0x008004001816c110, 0x80a0020001440981, 0xc3a0802480024001,
    0x0b20048080400020, 0x0400100080200482, 0x4108000880100080, 0x5004080100150130, 0x0003000900020400,
    0x0800480c00100203, 0x0100040200088041, 0x01c0009020800040, 0x0004402000401000, 0xc00080d000802000,
    0x0001003001000820, 0x0801001801001004, 0x0023000401003648, 0x000001061c000850, 0x100148c122000084,
    0x02e0e04000828002, 0x0040006000808040, 0x000100a000410050, 0x2000100822020040, 0x8401080004008080,
    0x0403040002008080, 0x0210020001008080, 0xc800041040820001, 0x000900a440801900, 0x0109200640008080,
    0x458080100d200080, 0x480502a008100100, 0x4018110018000500, 0x0000460080040080, 0x9143004600540900,
    0x0800040089054200, 0x00801100c0800121, 0x0402010080442012, 0x1220004104106009, 0x044028a100041001,
    0x01c5000410028801, 0x0122001008040102, 0x0200100801c20104, 0x0810008a402c0106,
};

struct Step {
  int files;
  int ranks;
};

constexpr std::array<Step, 4> kBishopSteps = {{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
constexpr std::array<Step, 4> kRookSteps = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

Bitboard ray(Square from, Step step) {
  Bitboard squares = 0;
  int file = file_of(from) + step.files;
  int rank = rank_of(from) + step.ranks;
  for (; file >= 0 && file < 8 && rank >= 0 && rank < 8; file += step.files, rank += step.ranks) {
    squares |= bit(make_square(file, rank));
  }
  return squares;
}

// The part of a ray up to and including its first blocker.
Bitboard reach(Square from, Bitboard ray_squares, Bitboard occupied) {
  const Bitboard blockers = ray_squares & occupied;
  if (ray_squares > bit(from)) return ray_squares & (blockers ^ (blockers - 1));
  return ray_squares & ~(bit(highest(blockers | 1)) - 1);
}

// Fills one square's part of the shared table, and returns where the next part starts.
Bitboard* fill_magic(AttackTables::Magic& magic, Square from, const std::array<Step, 4>& steps,
                     std::uint64_t multiplier, Bitboard* table) {
  std::array<Bitboard, 4> rays{};
  Bitboard blockers = 0;
  for (std::size_t i = 0; i < rays.size(); ++i) {
    rays[i] = ray(from, steps[i]);
    // A piece on the last square of a ray hides nothing.
    if (rays[i] != 0) blockers |= rays[i] ^ bit(rays[i] > bit(from) ? highest(rays[i]) : lowest(rays[i]));
  }
  magic = {blockers, multiplier, table, static_cast<unsigned>(64 - count(blockers))};

  Bitboard occupied = 0;
  do {
    Bitboard attacked = 0;
    for (const Bitboard ray_squares : rays) attacked |= reach(from, ray_squares, occupied);
    table[magic.index(occupied)] = attacked;
    occupied = (occupied - blockers) & blockers;
  } while (occupied != 0);
  return table + (std::size_t{1} << count(blockers));
}

void fill_lines(AttackTables& tables, Square from, const std::array<Step, 4>& steps) {
  for (const Step step : steps) {
    const Bitboard ahead = ray(from, step);
    const Bitboard whole = ahead | bit(from) | ray(from, {-step.files, -step.ranks});
    for (const Square to : Squares(ahead)) {
      tables.line[from][to] = whole;
      tables.between[from][to] = reach(from, ahead, bit(to)) ^ bit(to);
    }
  }
}

}  // namespace

AttackTables::AttackTables() {
  Bitboard* unfilled = slider_attacks.data();
  for (const Square from : Squares(kAllSquares)) {
    const Bitboard here = bit(from);
    const Bitboard beside = west(here) | east(here);
    const Bitboard two_aside = west(west(here)) | east(east(here));
    for (const Color color : kColors) pawn[color][from] = forward(color, beside);
    knight[from] = beside << 16 | beside >> 16 | two_aside << 8 | two_aside >> 8;
    king[from] = beside | (beside | here) << 8 | (beside | here) >> 8;

    unfilled = fill_magic(bishop[from], from, kBishopSteps, kBishopMultipliers[from], unfilled);
    unfilled = fill_magic(rook[from], from, kRookSteps, kRookMultipliers[from], unfilled);
    diagonals[from] = bishop[from].attacks[0];
    orthogonals[from] = rook[from].attacks[0];

    between[from] = line[from] = {};
    fill_lines(*this, from, kBishopSteps);
    fill_lines(*this, from, kRookSteps);
  }
}

}  // namespace jackdaw
