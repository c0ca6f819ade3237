package org.dawnsmith.compiler;

import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;

/**
 * Rebuilds what follows from edited rows; contributed to {@code org.dawnsmith.compiler.rules}. A
 * rule keeps no state between calls, and reads and writes only through its context.
 */
public interface Rule {
  /**
   * @param edits every edit of the rule's layouts in one partition, in key order; never empty.
   *     Their rows have been checked and written
   * @throws Refusal to fail the compile; use {@link ObjectEdit#refusal} where one edit is the cause
   */
  void apply(List<ObjectEdit> edits, RuleContext context);

  /**
   * Splits the edits into parts that can be compiled apart, such as by table, so that one edit
   * compiles only its own part again. Parts run in the text order of their names, and each sees
   * what the earlier ones wrote.
   */
  default String partition(ObjectEdit edit) {
    return "";
  }

  /**
   * For an edit that is declared with {@code unlessCollisionStays}: false if its object is not of a
   * sort whose collision this rule moves, so that the user is not asked to choose. It must be
   * quick.
   */
  default boolean mayMoveCollisionOf(ObjectEdit edit, Catalog installed) {
    return true;
  }
}
