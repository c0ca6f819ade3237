package org.dawnsmith.bench;

/**
 * Some work beside its baseline, both measured in one run.
 *
 * @param label names both, as in "picking / testing every object"
 */
public record Ratio(String label, Amount work, Amount baseline, Goal goal) {
  static final String HEADING =
      "| work / baseline | work | baseline | ratio | goal | |\n|---|--:|--:|--:|--:|---|";

  public Ratio {
    if (work.unit() != baseline.unit() || work.value() < 0 || baseline.value() < 0) {
      throw new IllegalArgumentException(label + " compares " + work + " with " + baseline);
    }
  }

  /** A row of a Markdown table. */
  String row() {
    double ratio = work.value() / baseline.value();
    String times = Amount.threeDigits(Double.isFinite(ratio) ? ratio : 0);
    return switch (goal) {
      case Goal.Within(double limit) -> row(times, Amount.threeDigits(limit), ratio <= limit);
      case Goal.Faster(double limit) ->
          row(
              ratio > 0 && ratio < 1 ? "1/" + Amount.threeDigits(1 / ratio) : times,
              "1/" + Amount.threeDigits(limit),
              ratio * limit <= 1);
      case Goal.Nothing() -> row("", "0", work.value() < 1);
      case Goal.None() -> cells(times, "", "");
    };
  }

  private String row(String ratio, String limit, boolean met) {
    return cells(ratio, limit, met ? "met" : "**missed**");
  }

  private String cells(String ratio, String limit, String verdict) {
    return "| %s | %s | %s | %s | %s | %s |"
        .formatted(label, work, baseline, ratio, limit, verdict);
  }
}
