package org.dawnsmith.compiler;

import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/**
 * A project laid over its game: the one result that viewport, build and commands all read.
 *
 * @noimplement Methods may be added.
 */
public interface CompileResult {
  /** What the object edits were laid over. */
  Baseline baseline();

  /** Every tag's final bytes, with the project's assets and the generated entries. */
  Catalog catalog();

  /**
   * The {@link #catalog}, but with every installed row at the offset that its KEY names: a tag
   * whose rows a rule has {@linkplain RuleContext#identifyRows moved} is as it was before that
   * rule. With {@link #addedAndRemoved} laid over it, this is what the editor shows.
   */
  Catalog keyedCatalog();

  /** The objects that were added and removed, and which row of the result is which object. */
  AddedAndRemoved addedAndRemoved();

  /**
   * The values of an installed, removed or new object as they were compiled, in its row's own
   * space.
   *
   * @throws Refusal if there is no such object
   */
  Values values(RowKey object);

  /** The tags whose bytes differ from the baseline, generated entries aside. */
  SortedSet<Tag> written();

  /** The installed tags whose final bytes differ from the game's: what a build patches. */
  SortedSet<Tag> changed();

  /**
   * The tags that differ from another result over the same game, in the {@link #catalog} or in the
   * {@link #keyedCatalog}, or that only one of them has.
   */
  SortedSet<Tag> changedSince(CompileResult other);

  /**
   * Each place where a row shows. Edits move what holds a row, but never give it to another holder,
   * so those are looked up in the baseline and no edited table is searched again.
   */
  List<Space> spaces(InstalledLayout layout, Row row);

  /** By tag. */
  List<GeneratedEntry> generated();

  /** The tags that an edit wrote or generated, directly or through a rule. */
  SortedSet<Tag> tagsOf(ObjectEdit edit);

  /** What rules left undone. */
  List<String> notes();

  /** The {@link #notes} as warnings, each with the key of the edit that it is about, if any. */
  List<Problem> warnings();

  /** Those of the {@link #notes} that are about an edit of one object. */
  List<String> notesAbout(RowKey object);

  /** By tag, then in site order; only in a build. */
  List<BoundSite> boundSites();

  /**
   * The deltas, assets, edits and bindings that do not compile. Each names its subject as its key.
   */
  List<Problem> problems();

  /**
   * By edit key, the bare reason of each of the {@link #problems} that goes once the user chooses
   * that the edit's {@linkplain org.dawnsmith.model.Manifest#collisionStays collision stays}.
   */
  Map<String, Problem> stuckCollision();

  /**
   * This result, if it has no problems.
   *
   * @throws Refusal with the first problem
   */
  default CompileResult orRefuse() {
    if (!problems().isEmpty()) {
      throw new Refusal(problems().getFirst());
    }
    return this;
  }

  /**
   * This result, unless it leaves out a change of that tag or of one of its rows.
   *
   * @throws Refusal with the first such problem
   */
  default CompileResult orRefuseAbout(Tag tag) {
    for (Problem problem : problems()) {
      if (problem.key() instanceof String key && key.startsWith(tag.toString())) {
        throw new Refusal(problem);
      }
    }
    return this;
  }
}
