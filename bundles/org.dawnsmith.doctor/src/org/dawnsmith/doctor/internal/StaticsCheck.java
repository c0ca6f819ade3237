package org.dawnsmith.doctor.internal;

import java.util.List;
import java.util.function.Consumer;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.StaticOwner;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Rebuilds the box of every static instance, and tries all rules on one instance of each table. */
record StaticsCheck(Catalog game, Trial trial) implements Consumer<Tally> {
  private static final String BOUNDS_RULE = "InstanceBoundsRule";

  @Override
  @NonNullByDefault({})
  public void accept(Tally tally) {
    StaticOwner.truncated(game)
        .forEach(
            owner -> tally.mismatch(owner, "the static owner is cut short, or names no table"));
    tally.each(
        game.ofClass(Classes.INSTANCE_TABLE), tag -> check(InstanceTable.read(game, tag), tally));
  }

  private void check(InstanceTable table, Tally tally) {
    Tag tag = table.data().tag();
    int rows = table.rows().count();
    int drawn = table.ranges().stream().mapToInt(InstanceTable.Range::count).sum();
    int boxes = BoundsTable.read(game, table.boundsTag()).rows().count();
    if (drawn != rows || boxes != rows && boxes != 0) {
      tally.mismatch(
          tag, "it has " + rows + " rows, but " + drawn + " in its ranges and " + boxes + " boxes");
    } else if (boxes != rows) {
      tally.limit(tag, "it is culled as a whole, so its rows cannot be moved one by one");
    } else if (rows > 0) {
      List<ObjectEdit> edits = trial.editsOf(tag);
      CompileResult rebuilt = trial.compile(edits, BOUNDS_RULE::equals, tally);
      for (Tag changed : rebuilt.changed()) {
        byte[] written = rebuilt.catalog().read(changed).toArray();
        tally.compare(changed, 0, game.read(changed).toArray(), written);
      }
      trial.compile(edits.subList(0, 1), rule -> true, tally);
    }
  }
}
