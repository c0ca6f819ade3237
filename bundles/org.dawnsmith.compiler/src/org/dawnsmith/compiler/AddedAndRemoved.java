package org.dawnsmith.compiler;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.compiler.internal.result.CompiledObjects;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;

/**
 * What the bytes of a compile's result do not say: which objects it has added and removed, and
 * which object each row is once rules have {@linkplain RuleContext#identifyRows moved rows}. It
 * holds only edits that compiled, and never changes.
 *
 * @noimplement Methods may be added.
 */
public interface AddedAndRemoved {
  /** Of a game as it is installed. */
  static AddedAndRemoved none() {
    return CompiledObjects.NONE;
  }

  /** The edits that add objects, in key order. */
  List<ObjectEdit> additions();

  /** The edits that remove objects, in key order. */
  List<ObjectEdit> removals();

  /**
   * By key, the edits that rules {@linkplain RuleContext#imply imply}, such as the collision that a
   * copy gains. They are no objects of the project, and the other methods leave them out.
   */
  PersistentMap<String, ObjectEdit> implied();

  /** The edit that adds an object. */
  Optional<ObjectEdit> addition(RowKey object);

  /** Whether an installed object is removed. */
  boolean isRemoved(RowKey object);

  /** The additions and removals that differ in a later result, by edit key, at a cost to match. */
  List<Difference<String, ObjectEdit>> differencesTo(AddedAndRemoved later);

  /**
   * The object that a row of the result is. That is the row itself, unless a rule has identified
   * the rows of its tag and layout; then it is empty for a row that the rule did not list.
   *
   * @param row with the offset that it has in the result
   */
  Optional<RowKey> objectAt(RowKey row);

  /**
   * The reverse of {@link #objectAt}. It is empty for a row that a rule has dropped, and for a new
   * object whose row no rule has identified, which is shown from its edit alone.
   */
  Optional<RowKey> rowOf(RowKey object);
}
