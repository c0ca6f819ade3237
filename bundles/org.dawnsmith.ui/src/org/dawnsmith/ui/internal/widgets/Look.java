package org.dawnsmith.ui.internal.widgets;

import java.util.Locale;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.TextStyle;

/**
 * How a row of a tree is drawn.
 *
 * @param mark a word that stands out, such as "edited"
 * @param note fainter text at the end
 */
public record Look(String icon, String text, String mark, String note, boolean dimmed) {
  /** An orange that reads on both themes. */
  private static final StyledString.Styler MARK =
      new StyledString.Styler() {
        @Override
        @NonNullByDefault({})
        public void applyStyles(TextStyle style) {
          style.foreground = new Color(0xD9, 0x83, 0x24);
        }
      };

  public static Look of(String icon, String text) {
    return new Look(icon, text, "", "", false);
  }

  /** A row that holds others. */
  public static Look folder(String icon, String text, int count) {
    return of(icon, text).withNote(String.format(Locale.ROOT, "%,d", count));
  }

  public Look withMark(String word) {
    return new Look(icon, text, word, note, dimmed);
  }

  public Look withNote(String words) {
    return new Look(icon, text, mark, words, dimmed);
  }

  public Look dimmedIf(boolean condition) {
    return new Look(icon, text, mark, note, condition);
  }

  StyledString styled() {
    var styled = new StyledString(text, dimmed ? StyledString.QUALIFIER_STYLER : null);
    if (!mark.isEmpty()) {
      styled.append("  " + mark, MARK);
    }
    return note.isEmpty() ? styled : styled.append("  " + note, StyledString.QUALIFIER_STYLER);
  }
}
