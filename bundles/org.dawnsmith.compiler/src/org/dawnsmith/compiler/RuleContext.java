package org.dawnsmith.compiler;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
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

  /**
   * Says which object each row of a layout is in a tag that this call has written or generated. A
   * rule that adds, drops or moves rows must, or the rows after them would be shown and edited
   * under each other's KEYs. A call that {@linkplain #resume resumes} says it again.
   *
   * @param objects by the offset that each row has now; a row that is not listed cannot be edited
   */
  void identifyRows(Tag tag, String layout, Map<Integer, RowKey> objects);

  /**
   * The object that a row of {@link #current} is: the row itself, unless a rule has {@linkplain
   * #identifyRows identified} the rows of its tag.
   */
  Optional<RowKey> objectAt(RowKey row);

  /** Where in its own tag of {@link #current} an object's row is, if it has one there. */
  OptionalInt offsetOf(RowKey object);

  /** As {@link #note(String)}, about one edit, so that checks and the Inspector lead to it. */
  void note(ObjectEdit edit, String text);

  /** As {@link #notes(Collection)}, with each text under the key of the edit that it is about. */
  void notes(Map<String, String> byEditKey);

  /** Tells the user of something that the rule left undone. The compile still succeeds. */
  void note(String text);

  /**
   * As {@link #note(String)} for each. The collection is read only when the notes are shown, so it
   * must never change.
   */
  void notes(Collection<String> texts);

  /**
   * A fact about {@link #installed} and {@link #baseline} alone, worked out once for all calls over
   * this baseline. The work may ask for other facts. A refusal is not remembered. A fact must not
   * hold this context or its catalogs.
   *
   * @param key a record of the rule's own, equal for the same work
   */
  <T> T remember(Object key, Supplier<T> work);

  /**
   * Does a long part of this call, or repeats its outcome from the user's cache if some process has
   * done it before on the same inputs. The work must depend only on its name, its edits and what it
   * reads through this context while it runs. Its only effects must be its writes, its notes and
   * its answer. Work that generates entries, or identifies or implies rows, is done every time.
   *
   * @param name tells the work from the rule's other parts
   * @param edits all that the work looks at, or gives as causes
   */
  List<String> cached(String name, List<ObjectEdit> edits, Supplier<List<String>> work);

  /**
   * Whether {@link #cached} uses the cache, as it does in builds and on the command line. Elsewhere
   * it only does the work, and a rule is quicker if it {@linkplain #resume resumes}.
   */
  boolean usesCache();

  /**
   * Hands something that never changes to the rule's next call on this partition. It must not hold
   * this context or its catalogs.
   */
  void keep(Object state);

  /**
   * Carries on from the last call on this partition, if that kept a state of this type, so that one
   * edit among thousands costs only its own work. There is nothing to resume in a build, after a
   * byte delta of something that the compile has read, or a second time in one call. {@link
   * #current} does not show the writes that still stand.
   */
  <T> Optional<EarlierCall<T>> resume(Class<T> type);

  /**
   * Whether the compile is for a build. A rule may leave to builds what the editor does not show,
   * but should refuse the same edits in both.
   */
  boolean isBuild();

  /**
   * Tells the editor of rows that a build will copy or drop on account of this call's edits, as
   * edits that the project does not store. It shows them, but they cannot be selected. A call that
   * {@linkplain #resume resumes} says it again.
   *
   * @param edits by their keys, which no other call may use. Each has a kind that adds or removes
   */
  void imply(PersistentMap<String, ObjectEdit> edits);

  /** The packfile of the collision shape of one of the project's own models, if it has one. */
  Optional<Tag> shapeOf(Tag mesh);

  /** The mod's id, or else the project's name: what tells its new objects from another mod's. */
  String modId();

  /** Ends the call if the user has cancelled. Call it now and then in long work. */
  void checkCanceled();
}
