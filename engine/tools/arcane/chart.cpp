#include "tools/arcane/chart.h"

#include <array>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace jackdaw::arcane {
namespace {

constexpr int kLeft = 150;
constexpr int kPlotWidth = 400;
constexpr int kWidth = kLeft + kPlotWidth + 70;
constexpr int kTop = 40;
constexpr int kRow = 22;
constexpr std::array kGroupColors = {"#9aa5b1", "#7cc08b", "#7fb0e8", "#f0b860"};

long x_of(double share) { return kLeft + std::lround(share * kPlotWidth); }

void draw_text(std::ostream& svg, long x, int y, const char* anchor, const std::string& text) {
  svg << "<text x='" << x << "' y='" << y << "' text-anchor='" << anchor << "'>" << text << "</text>\n";
}

void draw_box(std::ostream& svg, long left, long right, int y, int height, const char* color) {
  svg << "<rect x='" << left << "' y='" << y << "' width='" << right - left << "' height='" << height
      << "' fill='" << color << "'/>\n";
}

void draw_bar(std::ostream& svg, const Chart::Bar& bar, int top) {
  draw_text(svg, kLeft - 8, top + 15, "end", bar.label);
  if (bar.mean.count() == 0) return;
  draw_box(svg, kLeft, x_of(bar.mean.value()), top + 4, kRow - 8, kGroupColors[bar.group]);
  svg << "<path d='M" << x_of(bar.mean.low()) << " " << top + 7 << "v8m0-4H" << x_of(bar.mean.high())
      << "m0-4v8' stroke='#222' fill='none'/>\n";
  draw_text(svg, kWidth - 12, top + 15, "end", percent(bar.mean.value()));
}

}  // namespace

std::string percent(double share) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(1) << 100 * share << "%";
  return text.str();
}

std::string make_svg(const Chart& chart) {
  const int plot_height = kRow * static_cast<int>(chart.bars.size());
  const int height = kTop + plot_height + 30;
  std::ostringstream svg;
  svg << "<svg xmlns='http://www.w3.org/2000/svg' width='" << kWidth << "' height='" << height
      << "' viewBox='0 0 " << kWidth << " " << height
      << "' font-family='sans-serif' font-size='13' fill='#222'>\n<title>" << chart.title << "</title>\n";
  draw_box(svg, 0, kWidth, 0, height, "#fff");
  svg << "<text x='12' y='24' font-weight='bold'>" << chart.title << "</text>\n";
  if (chart.target)
    draw_box(svg, x_of(chart.target->first / 100.0), x_of(chart.target->second / 100.0), kTop, plot_height,
             "#eef3d8");
  for (int mark = 0; mark <= 100; mark += 25) {
    draw_box(svg, x_of(mark / 100.0), x_of(mark / 100.0) + 1, kTop, plot_height, "#ccc");
    draw_text(svg, x_of(mark / 100.0), height - 12, "middle", std::to_string(mark) + "%");
  }
  int top = kTop;
  for (const Chart::Bar& bar : chart.bars) {
    draw_bar(svg, bar, top);
    top += kRow;
  }
  svg << "</svg>\n";
  return svg.str();
}

}  // namespace jackdaw::arcane
