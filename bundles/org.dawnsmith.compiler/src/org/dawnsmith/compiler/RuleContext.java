package org.dawnsmith.compiler;

import java.util.Collection;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * What a rule reads and writes through, during one call and on its thread.
 *
 * @noimplement Methods may be added.
 */
public interface RuleContext {
  /** The game as installed. */
  Catalog installed();

  /** The installed game with the project's byte deltas and assets. */
  Catalog baseline();

  /** The baseline with all that this compile has written so far, this call's writes included. */
  Catalog current();

  /**
   * Replaces the current bytes of a tag; the size may change.
   *
   * @param causes the edits that the build receipt lists this tag under
   */
  void write(TagData data, Collection<ObjectEdit> causes);

  /**
   * Makes a new entry, numbered in the order of creation.
   *
   * @param id unique in the compile, and the same in every compile; it goes in the build receipt
   * @param source an installed tag: the entry copies its class and type, and loads whenever it does
   */
  Tag generate(String id, String name, Tag source, byte[] bytes, Collection<ObjectEdit> causes);

  /** Tells the user of something that the rule left undone. The compile still succeeds. */
  void note(String text);

  /** Ends the call if the user has cancelled. Call it now and then in long work. */
  void checkCanceled();
}
