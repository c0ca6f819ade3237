package org.dawnsmith.scene;

import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.world.PlacementRow;

/**
 * Turns one class of payload into objects, which become children of the row that holds it.
 *
 * <p>A scene follows edits by running a reader again when a tag that it read has changed, unless it
 * has {@linkplain PayloadContext#posesIn said} what the changed bytes mean. So a reader keeps no
 * state, reads only through the context, and adds the same objects in the same order for the same
 * bytes. It should name shapes without decoding them. One reader may run on several threads at
 * once.
 *
 * <p>A reader sees only the game's rows, each at the offset that its KEY names, also where a rule
 * inserts or drops rows. The scene itself hides the objects that a project removes, and shows a new
 * object like that of the row which it is made from.
 */
public interface PayloadReader {
  /**
   * @throws Refusal if the payload does not decode; the scene reports it and keeps the objects
   *     added so far
   */
  void read(PlacementRow.Payload payload, PayloadContext context);
}
