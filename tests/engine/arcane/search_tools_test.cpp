#include "arcane/game/game_text.h"
#include "arcane/search_samples.h"
#include "eval/shipped_network.h"
#include "tools/arcane/fit.h"
#include "tools/arcane/game_file.h"
#include "tools/arcane/mate_solver.h"
#include "tools/arcane/report.h"
#include "tools/arcane/self_play.h"
#include "tools/arcane/weights_text.h"

namespace jackdaw::arcane::samples {
namespace {

using jackdaw::samples::shipped_network;

std::vector<Game> play(Series::Kind kind, int count, const std::string& rival_name = "full") {
  Player player(shipped_network(), {}, 200);
  Player rival(shipped_network(), *parse_style(rival_name), 200);
  std::vector<Game> games;
  for (int number = 0; number < count; ++number) games.push_back(play_game({kind}, number, player, rival));
  return games;
}

std::string text_of(const std::vector<Game>& games) {
  std::string text;
  for (const Game& game : games) text += make_game_text(game) + "\n";
  return text;
}

TEST(ArcaneSelfPlay, IsRepeatableAndItsFileReadsBack) {
  const std::string text = text_of(play(Series::kDuel, 3));
  EXPECT_EQ(text_of(play(Series::kDuel, 3)), text);
  const Result<std::vector<Game>> games = parse_games(text);
  ASSERT_TRUE(games) << games.error().message;
  EXPECT_EQ(text_of(*games), text);
  EXPECT_EQ((*games)[0].start().hand(kWhite), (*games)[1].start().hand(kBlack));
  EXPECT_EQ(measure_balance(*games).unfinished, 1);
  EXPECT_TRUE(parse_games(text.substr(0, text.size() - 10)).error().message.starts_with("Game 3: "));
}

TEST(ArcaneSelfPlay, ARivalThatNeverCastsDoesNot) {
  for (const Game& game : play(Series::kMatch, 4, "never-casts")) {
    ByColor<int> casts = {};
    for (int index = 0; index < game.length(); ++index)
      casts[game.position_after(index).turn()] += game.actions()[index].is_cast() ? 1 : 0;
    const Color full = game.tags.get("White") == "full" ? kWhite : kBlack;
    EXPECT_GT(casts[full], 0);
    EXPECT_EQ(casts[~full], 0);
  }
  EXPECT_FALSE(parse_style("level:13"));
  EXPECT_FALSE(parse_style("nobody"));
}

TEST(ArcaneBalance, CountsGamesAsAServerExportsThem) {
  const std::string opening =
      "[Variant \"Arcane\"]\r\n[Format \"1\"]\r\n[Cards \"1\"]\r\n[Deal \"7\"]\r\n\r\n"
      "d2d4 g7g5 h2h3 d7d6 d4d5 b8c6 a2a4 draft:portals,resurrection-totem portals:c5d3 ";
  const Result<std::vector<Game>> games =
      parse_games(opening + "0-1\r\n\r\n" + opening + "1/2-1/2\n\n" + opening + "*\n");
  ASSERT_TRUE(games) << games.error().message;
  const Balance balance = measure_balance(*games);
  EXPECT_EQ(balance.unfinished, 1);
  EXPECT_EQ(balance.white_score.value(), 0.25);
  EXPECT_EQ(balance.draws.value(), 0.5);
  EXPECT_EQ(balance.lengths, std::vector({4, 4}));
  EXPECT_EQ(balance.cards[kPortals].cast.value(), 1);
  EXPECT_EQ(balance.cards[kResurrectionTotem].picked.value(), 1);
  EXPECT_EQ(balance.cards[kResurrectionTotem].cast.value(), 0);

  const Report report = make_report(balance, "charts");
  EXPECT_TRUE(report.markdown.contains("In 2 games, White scores 25.0%"));
  EXPECT_FALSE(report.charts.empty());
  for (const auto& [name, svg] : report.charts)
    EXPECT_TRUE(report.markdown.contains("(charts/" + name + ")"));
  EXPECT_TRUE(make_report(measure_balance({}), "charts").charts.empty());
}

TEST(ArcaneBalance, DoesNotMixCardTables) {
  std::vector<Game> games = {Game(Deal(1)), Game(Deal(1, *find_card_table(1)))};
  games[0].resign(kBlack);
  games[1].resign(kWhite);
  const Balance balance = measure_balance(games);
  EXPECT_EQ(balance.white_score.value(), 1);
  EXPECT_TRUE(make_report(balance, "charts").markdown.contains("older card table: 1."));
}

TEST(ArcaneBalance, AnIntervalIsThatOfACoin) {
  Mean mean;
  for (int toss = 0; toss < 10000; ++toss) mean.add(toss % 2);
  EXPECT_NEAR(mean.low(), 0.4902, 0.0001);
  EXPECT_NEAR(mean.high(), 0.5098, 0.0001);
}

TEST(ArcaneFit, LowersItsErrorAndWritesWeightsThatReadBack) {
  const Fit fit = fit_weights(shipped_network(), play(Series::kPlain, 4), kWeights);
  EXPECT_LT(fit.error_after, fit.error_before);
  EXPECT_EQ(*parse_weights(make_weights_text(fit.weights)), fit.weights);
  EXPECT_FALSE(parse_weights("X(kExtraPawn, 3)"));
}

TEST(ArcaneMateSolver, CountsTurnsAndSeesCasts) {
  const std::string smothered = "r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 10";
  EXPECT_TRUE(mating_actions(game_at(smothered).position(), 1).empty());
  EXPECT_EQ(mating_actions(game_at(smothered).position(), 2), std::vector{Action(Move(kB3, kG8))});

  const std::string walled_in = "7k/5K1p/7P/8/8/6p1/6Pp/6nR w - - 0 10";
  EXPECT_TRUE(mating_actions(game_at(walled_in).position(), 2).empty());
  EXPECT_FALSE(mating_actions(game_at(walled_in + " hands=teleport/-").position(), 2).empty());
}

}  // namespace
}  // namespace jackdaw::arcane::samples
