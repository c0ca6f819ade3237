package org.dawnsmith.compiler;

import java.util.List;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * A rule's last call on a partition, which the present one {@linkplain RuleContext#resume resumes}.
 * What that call read still counts as read, and what it wrote still stands, so the rule only has to
 * write what changes. Its notes do not stand, nor do its generated entries unless they are
 * {@linkplain #keepGenerated kept}.
 *
 * <p>The outcome must be that of a call that did the whole work. If a resumed call is refused, or
 * leaves a write standing whose input has changed, the rule is called again with nothing to resume.
 *
 * @noimplement Methods may be added.
 */
public interface EarlierCall<T> {
  /** What that call {@linkplain RuleContext#keep kept}. */
  T state();

  /**
   * The edits that it had and this call has not, in key order. A changed edit is both removed and
   * added.
   */
  List<ObjectEdit> removed();

  /** The edits that it did not have, in key order. */
  List<ObjectEdit> added();

  /**
   * The tags that it wrote or read from {@link RuleContext#current}, and that now reach the
   * partition with other bytes.
   */
  Set<Tag> changedInputs();

  /** A tag as it reached that call. */
  TagData input(Tag tag);

  /** A tag as that call left it. */
  TagData output(Tag tag);

  /**
   * Its {@link #output}, with the bytes that have changed in the input since then copied over it.
   *
   * @throws Refusal if the input's length has changed, or that call changed it
   */
  TagEditor carried(Tag tag);

  /**
   * Lets its generated entries stand, with their tags, in place of generating any. This call may
   * then write new bytes to them.
   *
   * @return false, with nothing changed, if they would have other tags now
   */
  boolean keepGenerated();

  /** Takes back its write of a tag, if there is one. */
  void withdraw(Tag tag);

  /**
   * Takes back all that it did, and all that this call has done so far, for a rule that will do the
   * whole work after all.
   */
  void abandon();
}
