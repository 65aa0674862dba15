#include "tools/arcane/report.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "arcane/game/names.h"
#include "notation/text.h"
#include "tools/arcane/chart.h"

namespace jackdaw::arcane {
namespace {

using Row = std::vector<std::string>;
using Figure = Mean CardFigures::*;

constexpr int kTurnsInABand = 10;
constexpr int kBands = 8;

std::string with_interval(const Mean& mean) {
  if (mean.count() == 0) return "none";
  const auto whole = [](double share) { return std::to_string(std::lround(100 * share)); };
  return percent(mean.value()) + " (" + whole(mean.low()) + " to " + whole(mean.high()) + ")";
}

// A name from a file of games stays text.
std::string plain_name(const std::string& name) {
  std::string text = excerpt(name);
  std::replace_if(
      text.begin(), text.end(), [](char c) { return !is_letter(c) && !is_digit(c) && c != ':' && c != '-'; },
      ' ');
  return text;
}

class Writer {
 public:
  Writer(const Balance& balance, std::string folder) : balance_(balance), folder_(std::move(folder)) {}

  Report write() {
    report_.markdown = "# Arcane Chess: balance\n";
    paragraph(
        "`jackdaw-arcane report` wrote this page from finished games. Brackets and whiskers give 95% "
        "intervals.");
    if (balance_.unfinished > 0)
      paragraph("Left out as unfinished, or as half of a pair: " + std::to_string(balance_.unfinished) + ".");
    if (balance_.of_older_tables > 0)
      paragraph("Left out as played with an older card table: " + std::to_string(balance_.of_older_tables) +
                ".");
    if (!balance_.lengths.empty()) {
      results();
      lengths();
      drafts();
    }
    if (std::ranges::any_of(balance_.cards,
                            [](const CardFigures& card) { return card.duel_score.count() > 0; }))
      duels();
    if (!balance_.matches.empty()) matches();
    return std::move(report_);
  }

 private:
  void results() {
    paragraph("## Results");
    paragraph("In " + std::to_string(balance_.lengths.size()) + " games, White scores " +
              with_interval(balance_.white_score) + ", and " + with_interval(balance_.draws) +
              " are drawn. The aim for White is 46% to 54%.");
    chart("results", {"Results",
                      {{"White scores", balance_.white_score, 2},
                       {"White wins", balance_.white_wins},
                       {"Drawn", balance_.draws},
                       {"Black wins", balance_.black_wins}}});
  }

  void lengths() {
    const std::vector<int>& lengths = balance_.lengths;
    const auto at = [&](std::size_t tenths) { return std::to_string(lengths[lengths.size() * tenths / 10]); };
    paragraph("## Length");
    paragraph("The median game lasts " + at(5) + " turns, and eight in ten last from " + at(1) + " to " +
              at(9) + ". A game has " +
              std::to_string(std::lround(balance_.casts / static_cast<double>(lengths.size()))) +
              " casts on average.");
    Chart bands = {"Games by their length"};
    for (int band = 0; band < kBands; ++band) {
      Mean share;
      for (const int length : lengths)
        share.add(std::min((length - 1) / kTurnsInABand, kBands - 1) == band ? 1 : 0);
      const std::string end =
          band + 1 < kBands ? " to " + std::to_string((band + 1) * kTurnsInABand) : " or more";
      bands.bars.push_back({std::to_string(band * kTurnsInABand + 1) + end + " turns", share});
    }
    chart("lengths", bands);
  }

  void drafts() {
    paragraph("## Cards in those games");
    paragraph(
        "A card is picked from so many of its offers, and so many of the picked copies are cast. Its holder "
        "is the side that\n"
        "picked it more often than the other, from the same offers. That score also reflects why a side "
        "wanted the card.");
    card_table({"Card", "Picked", "Cast", "Holder's score"},
               {&CardFigures::picked, &CardFigures::cast, &CardFigures::holder_score});
    chart("picked", card_chart("Picked when offered", &CardFigures::picked));
    chart("cast", card_chart("Cast once picked", &CardFigures::cast));
    chart("holders", card_chart("Score of the holder", &CardFigures::holder_score));
  }

  void duels() {
    int pairs = 0;
    for (const CardFigures& card : balance_.cards) pairs += card.duel_score.count();
    paragraph("## Card against card");
    paragraph(
        "In these " + std::to_string(pairs) +
        " games each side starts with one card, of the same rarity, and then drafts as usual. Each deal is\n"
        "played twice, with the cards exchanged. The aim for each card is 40% to 60%.");
    card_table({"Card", "Score of the side given it", "Games in which that side casts it"},
               {&CardFigures::duel_score, &CardFigures::duel_cast});
    Chart scores = card_chart("Score against the other cards of its rarity", &CardFigures::duel_score);
    scores.target = {40, 60};
    chart("duels", scores);
  }

  void matches() {
    paragraph("## Matches");
    std::vector<Row> rows = {{"Player", "Rival", "Games", "Player's score"}};
    for (const auto& [names, score] : balance_.matches) {
      rows.push_back({plain_name(names.first), plain_name(names.second), std::to_string(2 * score.count()),
                      with_interval(score)});
    }
    table(rows);
  }

  Chart card_chart(const std::string& title, Figure figure) const {
    Chart result = {title};
    for (const Card card : CardSet::all()) {
      result.bars.push_back({std::string(card_name(card)), balance_.cards[card].*figure,
                             newest_card_table().cards[card].rarity});
    }
    return result;
  }

  void card_table(const Row& heads, const std::vector<Figure>& figures) {
    std::vector<Row> rows = {heads};
    for (const Card card : CardSet::all()) {
      Row& row = rows.emplace_back(1, std::string(card_name(card)));
      for (const Figure figure : figures) row.push_back(with_interval(balance_.cards[card].*figure));
    }
    table(rows);
  }

  // Padded as Prettier would.
  void table(std::vector<Row> rows) {
    Row rule;
    for (std::size_t column = 0; column < rows[0].size(); ++column) {
      std::size_t width = 0;
      for (const Row& row : rows) width = std::max(width, row[column].size());
      for (Row& row : rows) row[column].resize(width, ' ');
      rule.emplace_back(width, '-');
    }
    rows.insert(rows.begin() + 1, rule);
    for (const Row& row : rows) {
      report_.markdown += "\n|";
      for (const std::string& cell : row) report_.markdown += " " + cell + " |";
    }
    report_.markdown += "\n";
  }

  void chart(const std::string& name, const Chart& drawn) {
    report_.charts[name + ".svg"] = make_svg(drawn);
    paragraph("![" + drawn.title + "](" + folder_ + "/" + name + ".svg)");
  }

  void paragraph(const std::string& text) { report_.markdown += "\n" + text + "\n"; }

  const Balance& balance_;
  std::string folder_;
  Report report_;
};

}  // namespace

Report make_report(const Balance& balance, const std::string& folder) {
  return Writer(balance, folder).write();
}

}  // namespace jackdaw::arcane
