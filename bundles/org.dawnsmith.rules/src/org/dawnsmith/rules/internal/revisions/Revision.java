package org.dawnsmith.rules.internal.revisions;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.dawnsmith.compiler.EarlierCall;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * A call of a rule as a change to the last call on its partition: some edits go and some come. A
 * whole call is the revision of nothing in which all edits come, so a rule has one path for both.
 *
 * @param <T> what the rule keeps from one call to the next
 */
public final class Revision<T> {
  private final List<ObjectEdit> edits;
  private final RuleContext context;
  private final Optional<EarlierCall<T>> earlier;

  /** Ends a revision that cannot build on the earlier call. */
  private static final class StartOver extends RuntimeException {
    private static final long serialVersionUID = 1;

    StartOver() {
      super(null, null, false, false);
    }
  }

  private Revision(List<ObjectEdit> edits, RuleContext context, Optional<EarlierCall<T>> earlier) {
    this.edits = edits;
    this.context = context;
    this.earlier = earlier;
  }

  /**
   * Runs a rule's work, and keeps the state that it returns. Only a whole call may refuse, so that
   * the edit which is blamed does not depend on the order in which the edits were made.
   */
  public static <T> void run(
      List<ObjectEdit> edits, RuleContext context, Class<T> state, Function<Revision<T>, T> work) {
    Optional<EarlierCall<T>> earlier = context.resume(state);
    if (earlier.isPresent()) {
      try {
        context.keep(work.apply(new Revision<>(edits, context, earlier)));
        return;
      } catch (Refusal | StartOver givenUp) {
        earlier.get().abandon();
      }
    }
    context.keep(work.apply(new Revision<>(edits, context, Optional.empty())));
  }

  /** As {@link #run}, for work that is long enough to be worth {@link RuleContext#cached}. */
  public static <T> void cached(
      List<ObjectEdit> edits, RuleContext context, Class<T> state, Function<Revision<T>, T> work) {
    context.cached(
        "",
        edits,
        () -> {
          run(edits, context, state, work);
          return List.of();
        });
  }

  public RuleContext context() {
    return context;
  }

  /** All of the partition's edits. */
  public List<ObjectEdit> edits() {
    return edits;
  }

  /** What the earlier call kept; empty in a whole call. */
  public Optional<T> state() {
    return earlier.map(EarlierCall::state);
  }

  /** The edits that go. One that has changed goes, and comes again. */
  public List<ObjectEdit> removed() {
    return earlier.map(EarlierCall::removed).orElse(List.of());
  }

  /** The edits that come. */
  public List<ObjectEdit> added() {
    return earlier.map(EarlierCall::added).orElse(edits);
  }

  /** The numbers of the rows of a tag whose edits come or go, ascending. */
  public SortedSet<Integer> rowsOf(Tag source) {
    var rows = new TreeSet<Integer>();
    for (List<ObjectEdit> changed : List.of(removed(), added())) {
      for (ObjectEdit edit : changed) {
        if (edit.target().source().equals(source)) {
          rows.add(edit.target().index());
        }
      }
    }
    return rows;
  }

  /** Gives up this revision for a whole call, unless it is one or the condition holds. */
  public void require(boolean condition) {
    if (!condition && earlier.isPresent()) {
      throw new StartOver();
    }
  }

  /** How the current tags that the earlier call read have changed. Ask before writing. */
  public List<InputChange> changedInputs() {
    var changes = new ArrayList<InputChange>();
    earlier.ifPresent(
        call -> {
          for (Tag tag : call.changedInputs()) {
            changes.add(
                new InputChange(
                    context.current().entry(tag).reference(),
                    call.input(tag),
                    context.current().read(tag)));
          }
        });
    return changes;
  }

  /** Gives up unless every change to the inputs is one that the rule allows for. */
  public void expect(Predicate<InputChange> allowed) {
    changedInputs().forEach(change -> require(allowed.test(change)));
  }

  /** The bytes to revise: those that the earlier call left, or in a whole call the current ones. */
  public TagData output(Tag tag) {
    return earlier.map(call -> call.output(tag)).orElseGet(() -> context.current().read(tag));
  }

  /** Takes back the earlier call's write of a tag, if there was one. */
  public void withdraw(Tag tag) {
    earlier.ifPresent(call -> call.withdraw(tag));
  }

  /** Lets the earlier call's generated entries stand, if there was one and they keep their tags. */
  public boolean keepGenerated() {
    return earlier.filter(EarlierCall::keepGenerated).isPresent();
  }

  /**
   * The causes of a write. Only those of a whole call reach a receipt, so only it looks for them.
   */
  public Collection<ObjectEdit> causes(Supplier<Collection<ObjectEdit>> search) {
    return earlier.isPresent() ? edits : search.get();
  }

  /** As {@link #causes}, for the edits that pass a test. */
  public Collection<ObjectEdit> causesAmong(Predicate<ObjectEdit> test) {
    return causes(() -> edits.stream().filter(test).toList());
  }
}
