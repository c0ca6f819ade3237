package org.dawnsmith.compiler.internal.rows;

import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.TagData;
import org.eclipse.jdt.annotation.Nullable;

/** Makes sure that a stored reference still means the row that it was made for. */
public final class RowCheck {
  private RowCheck() {}

  /**
   * The row, which is in the same place in the installed game and in the baseline.
   *
   * @throws Refusal naming the KEY, if the game or a byte delta has changed it
   */
  public static Row locate(RowRef reference, InstalledLayout layout, Baseline baseline) {
    return locate(
        reference, !reference.key().isAddition(), layout, baseline.installed(), baseline.catalog());
  }

  /** As for a reference, but an addition's identity is its own and not that of its row. */
  public static Row locate(ObjectEdit edit, InstalledLayout layout, Baseline baseline) {
    return locate(edit, layout, baseline.installed(), baseline.catalog());
  }

  /** As above, for a compile, which notes what it reads. */
  public static Row locate(
      ObjectEdit edit, InstalledLayout layout, Catalog installed, Catalog baseline) {
    return locate(edit.target(), !edit.isAddition(), layout, installed, baseline);
  }

  private static Row locate(
      RowRef reference,
      boolean hasRowIdentity,
      InstalledLayout layout,
      Catalog installed,
      Catalog baseline) {
    RowKey key = reference.key().row();
    if (installed.find(key.source()).isEmpty()) {
      throw changed(key, "its tag is not installed");
    }
    TagData data = installed.read(key.source());
    if (!data.has(key.offset(), reference.length())
        || !data.sha256(key.offset(), reference.length()).equals(reference.sha256())) {
      throw changed(key, "the installed row is not the one that was edited");
    }
    Row row = inGame(key, layout, installed);
    if (row.length() != reference.length()
        || row.index() != -1 && row.index() != reference.index()
        || hasRowIdentity && row.identity() != 0 && row.identity() != reference.identity()) {
      throw changed(key, "the installed row has another length, index or identity than the edit");
    }
    if (!isSame(row, inBaseline(key, layout, baseline), data)) {
      throw Refusal.about(
          key,
          "the byte delta of "
              + key.source()
              + " moves or replaces this object's row; revert the edit or the delta");
    }
    return row;
  }

  /** A row that is its whole tag, as a container is, may grow with it. */
  private static boolean isSame(Row installed, @Nullable Row now, TagData source) {
    return now != null && (installed.equals(now) || installed.length() == source.length());
  }

  private static Row inGame(RowKey key, InstalledLayout layout, Catalog installed) {
    try {
      return layout.locate(installed, key);
    } catch (Refusal gone) {
      // Neither an unreadable file nor a layout that failed says that the game has changed.
      throw gone.problem().file() != null || isFailure(gone)
          ? gone
          : changed(key, gone.problem().message());
    }
  }

  private static boolean isFailure(Throwable thrown) {
    return !(thrown instanceof Refusal)
        || thrown.getCause() instanceof Throwable cause && isFailure(cause);
  }

  private static @Nullable Row inBaseline(RowKey key, InstalledLayout layout, Catalog baseline) {
    try {
      return layout.locate(baseline, key);
    } catch (Refusal gone) {
      return null;
    }
  }

  private static Refusal changed(RowKey key, String cause) {
    return Refusal.about(
        key, cause + ". Use the game that the edit was made with, or revert the edit");
  }
}
