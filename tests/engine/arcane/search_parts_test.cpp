#include <bit>
#include <memory>
#include <set>

#include "arcane/search/card_terms.h"
#include "arcane/search/engine.h"
#include "arcane/search_samples.h"
#include "eval/shipped_network.h"
#include "search/picker_stages.h"

namespace jackdaw::arcane::samples {
namespace {

std::unique_ptr<Evaluator> new_evaluator() {
  auto evaluator = std::make_unique<Evaluator>();
  evaluator->set_network(&jackdaw::samples::shipped_network());
  return evaluator;
}

Score evaluate(const Position& position) {
  static const std::unique_ptr<Evaluator> kEvaluator = new_evaluator();
  kEvaluator->set_root(position, kWeights);
  return kEvaluator->evaluate(position);
}

Score evaluate(const std::string& position) { return evaluate(game_at(position).position()); }

Position with_colors_exchanged(const Position& position) {
  const Setup old = position.to_setup();
  const auto flip = [](Square square) {
    return square == kNoSquare ? square : relative_square(kBlack, square);
  };
  Setup setup;
  for (const Square square : Squares(kAllSquares)) {
    const Piece piece = old.chess.board[square];
    setup.chess.board[flip(square)] =
        piece == kNoPiece ? piece : make_piece(~color_of(piece), type_of(piece));
    setup.magic.timers.freezes.set(bit(flip(square)), position.freezes().turns(square));
  }
  for (const Color color : kColors) {
    setup.magic.hands[~color] = position.hand(color);
    setup.magic.totems[~color] = {position.totem(color).card, flip(position.totem(color).square)};
    setup.magic.timers.crowns[~color] = {flip(position.crown(color).square), position.crown(color).turns};
    setup.magic.timers.cooldowns[~color] = old.magic.timers.cooldowns[color];
  }
  setup.magic.portals = std::byteswap(position.portals());
  setup.chess.turn = ~position.turn();
  return *Position::from_setup(setup, position.deal());
}

TEST(ArcaneEvaluation, FollowsALineAsIfEachPositionWereNew) {
  const auto evaluator = new_evaluator();
  Random random(5);
  for (std::uint32_t number = 0; number < 40; ++number) {
    Game game{Deal(number)};
    Position position = game.position();
    evaluator->set_root(position, kWeights);
    while (!game.is_over() && position.ply() < kMaxPly) {
      const Action action = random_action(game, random);
      game.play(action);
      action.is_draft() ? position.make(action) : evaluator->make(position, action);
      if (random.below(3) != 0) continue;
      ASSERT_EQ(evaluator->evaluate(position), evaluate(position)) << make_position_text(position);
    }
  }
}

TEST(ArcaneEvaluation, SeesBothColoursAlike) {
  for_random_positions(10, [](const Game& game) {
    const Position& position = game.position();
    // The copy is in the first turn, when no draft is near.
    if (game.deal().offer_at(position.ply()) != Deal::kNoOffer) return;
    EXPECT_EQ(evaluate(with_colors_exchanged(position)), evaluate(position)) << make_position_text(position);
  });
}

TEST(ArcaneEvaluation, StaysSaneOnArmiesThatChessNeverHas) {
  Score fewer_queens = 0;
  for (const char* queens : {"QQ6/8", "QQQQ4/8", "QQQQQQ2/8", "QQQQQQQQ/8", "QQQQQQQQ/QQQ5"}) {
    const Score score = evaluate(std::string("4k3/pppppppp/8/8/PPPPPPPP/") + queens + "/4K3 w");
    EXPECT_GT(score, fewer_queens + kPawnScore) << queens;
    EXPECT_FALSE(is_mate(score));
    fewer_queens = score;
  }
  const std::string forty_pieces = "rnbqkbnr/pppppppp/1nn2nn1/8/8/1NN2NN1/PPPPPPPP/RNBQKBNR";
  EXPECT_LT(std::abs(evaluate(forty_pieces + " w")), 3 * kPawnScore);
  EXPECT_GT(evaluate("rnbqkbnr/pppppppp/8/8/8/1NN2NN1/PPPPPPPP/RNBQKBNR w"), 4 * kPawnScore);
  // A draw in chess, but a pawn may come.
  EXPECT_GT(evaluate("4k3/8/8/8/8/8/8/2B1K3 w - - 0 30 hands=summon-pawn/-"), kDraw);
}

TEST(ArcaneEvaluation, CountsWhatTheCardsChange) {
  const std::string board = "r1bqkb1r/pppp1ppp/2n2n2/4p3/3PP3/2N2N2/PPP2PPP/R1BQKB1R w KQkq - 0 6 ";
  const Score plain = evaluate(board);
  EXPECT_GT(evaluate(board + "hands=summon-knight/-"),
            evaluate(board + "hands=summon-knight/- cooldowns=4/0"));
  EXPECT_GT(evaluate(board + "hands=summon-knight/-"), plain);
  EXPECT_LT(evaluate(board + "hands=-/summon-knight"), plain);
  EXPECT_GT(evaluate(board + "totems=resurrection@e2/-"), plain + kPawnScore);
  // A pawn can reach the frozen knight.
  EXPECT_GT(evaluate(board + "frozen=c6:2"), plain);

  const std::string queen_on_e4 = "r1bqk2r/ppppbppp/2n5/8/3PQ3/8/PPP2PPP/R1BQKB1R w - - 0 6 ";
  EXPECT_LT(evaluate(queen_on_e4 + "crowned=e4:1"), evaluate(queen_on_e4) - 2 * kPawnScore);
}

TEST(ArcanePicker, InNeedGivesEachLegalActionOnce) {
  const auto history = std::make_unique<ActionHistory>();
  Random random(3);
  for_random_positions(12, [&](const Game& game) {
    const Position& position = game.position();
    if (position.is_drafting()) return;
    const Action hash_move = random_action(game, random);
    const Threats threats(position, position.frozen());
    const QuietHistory quiets =
        history->for_quiets(position, threats.attacked, {kNoArrival, kNoArrival, kNoArrival});
    MovePicker<Variant> picker(position, *history, quiets, threats, hash_move, Action::none(),
                               {1 + game.length() % 16, game.length() % 3 == 0});
    std::set<std::uint32_t> given;
    while (const Action action = picker.next_or_left_out(true)) {
      EXPECT_EQ(given.empty(), action == hash_move);
      ASSERT_TRUE(is_legal(position, action) && given.insert(action.bits()).second)
          << make_position_text(position);
    }
    EXPECT_EQ(given.size(), game.legal_actions().size()) << make_position_text(position);
  });
}

TEST(ArcanePicker, OffersOnlyLegalDraftsAndAtADeepRootAllOfThem) {
  for_random_positions(12, [](const Game& game) {
    const Position& position = game.position();
    if (!position.is_drafting()) return;
    EXPECT_EQ(choose_drafts(position, Action::none(), {}).size(), 1);
    const DraftChoices all = choose_drafts(position, default_draft(position), {20, true});
    EXPECT_EQ(all[0], default_draft(position));
    EXPECT_EQ(all.size(), game.legal_actions().size());
    for (const Action draft : all) ASSERT_TRUE(is_legal(position, draft));
  });
}

TEST(ArcaneExchange, KnowsWhatMagicDoesToACapture) {
  const auto gains = [](const std::string& magic, Score threshold) {
    const Game game = game_at("4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 10 " + magic);
    return exchange_gains(game.position(), Action(Move(kD1, kD5)), threshold);
  };
  EXPECT_FALSE(gains("", 0));
  EXPECT_TRUE(gains("frozen=e6:1", kExchangeValues[kPawn]));
  EXPECT_TRUE(gains("portals=a3,d5", kExchangeValues[kPawn]));
}

}  // namespace
}  // namespace jackdaw::arcane::samples
