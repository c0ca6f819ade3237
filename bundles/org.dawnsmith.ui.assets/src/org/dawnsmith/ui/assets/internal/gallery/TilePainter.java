package org.dawnsmith.ui.assets.internal.gallery;

import java.util.Locale;
import org.dawnsmith.browsing.internal.AssetShelf;
import org.dawnsmith.browsing.internal.EntryKind;
import org.dawnsmith.browsing.internal.pictures.Thumbnails;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.ui.internal.Icons;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;

/**
 * Draws headings and tiles. Its shades are the text's colour, thinned, so they suit every theme.
 *
 * @param side of a tile's picture
 */
record TilePainter(GC gc, int side) {
  static final int PADDING = 6;

  private static final Color ACCENT = new Color(0x4A, 0x9E, 0xDA);
  private static final Color MARK = new Color(0xE8, 0x96, 0x3A);
  private static final Color RIM = new Color(0x30, 0x30, 0x30);
  private static final int ROUNDING = 8;
  private static final int DOT = 8;

  /** How a tile stands out. */
  enum Highlight {
    NONE,
    POINTED_AT,
    SELECTED
  }

  void heading(Rectangle area, AssetShelf shelf) {
    int y = area.y + area.height - gc.getFontMetrics().getHeight() - 3;
    Font plain = gc.getFont();
    gc.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
    gc.drawString(shelf.title(), area.x + PADDING, y, true);
    int end = area.x + 2 * PADDING + gc.stringExtent(shelf.title()).x;
    gc.setFont(plain);
    gc.setAlpha(140);
    gc.drawString(String.format(Locale.ROOT, "%,d", shelf.entries().size()), end, y, true);
    gc.setAlpha(255);
  }

  void tile(Rectangle area, Highlight highlight, String caption) {
    var card = new Rectangle(area.x + 3, area.y + 3, area.width - 6, side + PADDING);
    if (highlight == Highlight.SELECTED) {
      fill(new Rectangle(area.x, area.y, area.width, area.height - 1), ACCENT, 110);
    }
    fill(card, gc.getForeground(), highlight == Highlight.POINTED_AT ? 44 : 18);
    centred(area, caption, card.y + card.height + 2);
  }

  /** The dot on what the project changes or adds. */
  void mark(Rectangle area) {
    int x = area.x + area.width - DOT - PADDING;
    gc.setBackground(RIM);
    gc.fillOval(x - 1, area.y + PADDING - 1, DOT + 2, DOT + 2);
    gc.setBackground(MARK);
    gc.fillOval(x, area.y + PADDING, DOT, DOT);
  }

  void picture(Rectangle area, Image image) {
    Rectangle size = image.getBounds();
    float scale = (float) side / Math.max(size.width, size.height);
    int width = Math.max(1, Math.round(size.width * scale));
    int height = Math.max(1, Math.round(size.height * scale));
    gc.setInterpolation(scale > 2 ? SWT.NONE : SWT.HIGH);
    gc.drawImage(
        image,
        0,
        0,
        size.width,
        size.height,
        area.x + (area.width - width) / 2,
        area.y + PADDING + (side - height) / 2,
        width,
        height);
  }

  /** In place of a picture: an icon, above the first words of what the entry is. */
  void symbol(Rectangle area, Entry entry) {
    Image icon = Icons.image(EntryKind.of(entry).icon());
    String[] words =
        Thumbnails.shows(entry) ? new String[0] : EntryKind.describe(entry).split(" ", 2);
    int line = gc.getFontMetrics().getHeight();
    int y = area.y + PADDING + (side - icon.getBounds().height - words.length * line) / 2;
    gc.drawImage(icon, area.x + (area.width - icon.getBounds().width) / 2, y);
    gc.setAlpha(140);
    for (int i = 0; i < words.length; i++) {
      centred(area, words[i], y + icon.getBounds().height + 2 + i * line);
    }
    gc.setAlpha(255);
  }

  private void centred(Rectangle area, String whole, int y) {
    String text = shortened(whole, area.width - PADDING);
    gc.drawString(text, area.x + (area.width - gc.stringExtent(text).x) / 2, y, true);
  }

  private void fill(Rectangle area, Color colour, int alpha) {
    gc.setBackground(colour);
    gc.setAlpha(alpha);
    gc.fillRoundRectangle(area.x, area.y, area.width, area.height, ROUNDING, ROUNDING);
    gc.setAlpha(255);
  }

  /** The parts of a group, such as crate.material0.color, differ only at their ends. */
  private String shortened(String whole, int width) {
    boolean isLongPart = whole.contains(".material") && gc.stringExtent(whole).x > width;
    String text = isLongPart ? whole.substring(whole.lastIndexOf('.') + 1) : whole;
    String shown = text;
    for (int kept = Math.min(text.length() - 1, width / 3);
        kept > 0 && gc.stringExtent(shown).x > width;
        kept--) {
      shown = text.substring(0, kept) + "\u2026";
    }
    return shown;
  }
}
