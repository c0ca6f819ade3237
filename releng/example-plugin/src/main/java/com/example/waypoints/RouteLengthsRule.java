package com.example.waypoints;

import java.util.List;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.TagEditor;

/** Measures the legs of an edited route again, and their sum. */
public final class RouteLengthsRule implements Rule {
  /** Routes do not depend on each other, so an edit measures only its own. */
  @Override
  public String partition(ObjectEdit edit) {
    return edit.target().source().toString();
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    // The current tag has the edited positions in it already.
    Route route = Route.read(context.current(), edits.getFirst().target().source());
    TagEditor bytes = route.data().edit();
    int[] rows = route.waypoints().offsets();
    float total = 0;
    for (int i = 0; i + 1 < rows.length; i++) {
      float leg = route.pose(rows[i + 1]).position().minus(route.pose(rows[i]).position()).length();
      if (leg == 0) {
        throw new Refusal("waypoints " + (i + 1) + " and " + (i + 2) + " would be in one place");
      }
      bytes.putFloat(rows[i] + Route.LEG_LENGTH, leg);
      total += leg;
    }
    context.write(bytes.putFloat(Route.TOTAL_LENGTH, total).toData(route.data().tag()), edits);
  }
}
