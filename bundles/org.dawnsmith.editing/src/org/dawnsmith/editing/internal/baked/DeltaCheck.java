package org.dawnsmith.editing.internal.baked;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.internal.CompilePurpose;
import org.dawnsmith.compiler.internal.Compiler;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Finds the objects that a project's deltas part from their collision or bounds. Rules run only for
 * object edits, so it asks them what the same moves would change in the installed game, and looks
 * for that in the deltas.
 */
public final class DeltaCheck {
  /** In metres; more than a box tree's rounding. */
  private static final float SLACK = 0.01f;

  /** Where the collision of a dropped object is tried, to see which is its own. */
  private static final Vec3 ASIDE = new Vec3(0, 0, 1);

  private final ProjectState state;
  private final BakedObjects baked;
  private final Catalog installed;
  private final Catalog saved;
  private final IProgressMonitor monitor;

  private DeltaCheck(ProjectState state, IProgressMonitor monitor) {
    this.state = state;
    this.monitor = monitor;
    baked = new BakedObjects(state);
    installed = state.baseline().installed();
    saved = state.baseline().catalog();
  }

  /**
   * At most one for each delta. Where the deltas bring bounds and collision along it is a warning,
   * since nothing shows whether they bring the occlusion.
   */
  public static List<Problem> problems(ProjectState state, IProgressMonitor monitor) {
    return new DeltaCheck(state, monitor).problems();
  }

  private List<Problem> problems() {
    // The rules start from an edited or removed object's installed pose, whatever a delta does.
    List<DeltaMove> moves =
        state.manifest().changes().keySet().stream()
            .flatMap(tag -> baked.movesOf(tag, installed).stream())
            .filter(move -> !baked.isEditedOrRemoved(move.key()))
            .toList();
    List<DeltaMove> suspects = moves.stream().filter(baked::isBaked).toList();
    var found = new TreeMap<Tag, Problem>();
    if (!suspects.isEmpty()) {
      Set<RowKey> parted = parted(moves, true);
      parted.addAll(parted(moves, false));
      suspects.stream()
          .filter(move -> parted.contains(move.key()))
          .forEach(move -> found.computeIfAbsent(move.delta(), tag -> error(move)));
      suspects.forEach(move -> found.computeIfAbsent(move.delta(), tag -> warning(move)));
    }
    for (Tag tag : state.manifest().changes().keySet()) {
      outOfItsBox(state, tag).ifPresent(problem -> found.put(tag, problem));
    }
    return List.copyOf(found.values());
  }

  /** An error if a delta moves an instance of a compound, and not its box in the tree. */
  static Optional<Problem> outOfItsBox(ProjectState state, Tag tag) {
    Catalog saved = state.baseline().catalog();
    try {
      if (!(Compound.find(state.baseline().installed(), tag).orElse(null) instanceof Compound was)
          || !was.in(saved).keepsInstancesOf(was)) {
        return Optional.empty();
      }
      Compound now = was.in(saved);
      List<Box> before = was.instanceBoxes();
      List<Box> boxes = now.instanceBoxes();
      for (int index = 0; index < was.instanceCount(); index++) {
        InstancePose pose = now.pose(index);
        if (pose.matches(was.pose(index)) || !boxes.get(index).sameAs(before.get(index))) {
          continue;
        }
        for (CollisionOwner owner : CollisionOwner.ofCompound(tag, saved)) {
          Box needed = now.shapeBounds(index, owner, saved).mapped(pose::apply);
          if (!boxes.get(index).grownBy(SLACK).contains(needed)) {
            return Optional.of(
                Problem.error(
                        "a byte delta moves collision instance "
                            + index
                            + " out of the box in which the game looks for it; move it in the Inspector, or with set. \"dawnsmith revert "
                            + tag
                            + "\" drops a delta that is saved already")
                    .about(tag.toString()));
          }
        }
      }
      return Optional.empty();
    } catch (Refusal reportedAsUnreadable) {
      return Optional.empty();
    }
  }

  /** Of either the dropped objects or the moved ones. */
  private Set<RowKey> parted(List<DeltaMove> moves, boolean dropped) {
    var edits = new ArrayList<ObjectEdit>();
    for (DeltaMove move : moves) {
      if (move.now().isEmpty() == dropped && (!dropped || baked.isBaked(move))) {
        edits.add(move.edit(installed, move.valuesIn(saved).orElseGet(() -> aside(move))));
      }
    }
    var parted = new HashSet<RowKey>();
    if (edits.isEmpty()) {
      return parted;
    }
    CompileResult trial =
        Compiler.compile(
            state.registry(),
            Baseline.of(installed, List.of()),
            Manifest.named("").withEdits(edits),
            CompilePurpose.EDITOR,
            null,
            monitor);
    Set<String> refused = new HashSet<>();
    trial.problems().forEach(problem -> refused.add(String.valueOf(problem.key())));
    Set<Tag> lacking = new HashSet<>(trial.changed());
    lacking.removeIf(tag -> follows(tag, trial.catalog(), dropped));
    for (ObjectEdit edit : edits) {
      if (refused.contains(edit.key())
          || !Collections.disjoint(trial.tagsOf(edit), lacking)
          || !dropped && hasLeftItsBounds(edit.target(), trial.catalog())) {
        parted.add(edit.object());
      }
    }
    return parted;
  }

  /** A delta of a static's bounds may be there for other statics. */
  private boolean hasLeftItsBounds(RowRef row, Catalog trial) {
    if (!installed.isOfClass(row.source(), Classes.INSTANCE_TABLE)) {
      return false;
    }
    try {
      InstanceTable table = InstanceTable.read(saved, row.source());
      Box needed = BoundsTable.read(trial, table.boundsTag()).box(row.index());
      Box own = BoundsTable.read(saved, table.boundsTag()).box(row.index());
      return !own.grownBy(SLACK).contains(needed)
          || !table.box().isEmpty() && !table.box().grownBy(SLACK).contains(needed);
    } catch (Refusal unreadable) {
      return true;
    }
  }

  private Values aside(DeltaMove move) {
    return Values.NONE.withPosition(
        move.layout().read(installed, move.row()).position() instanceof Vec3 position
            ? position.plus(ASIDE)
            : null);
  }

  /** Whether the deltas have done to a tag what the rules do in the trial. */
  private boolean follows(Tag tag, Catalog trial, boolean dropped) {
    try {
      if (Compound.find(installed, tag).orElse(null) instanceof Compound was) {
        Compound wanted = was.in(trial);
        Compound now = was.in(saved);
        return IntStream.range(0, was.instanceCount())
            .filter(index -> !wanted.pose(index).matches(was.pose(index)))
            .allMatch(index -> dropped ? !has(now, was.pose(index)) : has(now, wanted.pose(index)));
      }
    } catch (Refusal unreadable) {
      return false;
    }
    // A list that grows gains the generated tables that keep a moved object from being occluded.
    boolean isOcclusion = trial.entry(tag).size() != installed.entry(tag).size();
    boolean hasDelta = state.manifest().changes().containsKey(tag);
    return baked.isCollision(tag)
        ? hasDelta && (dropped || saved.read(tag).equals(trial.read(tag)))
        : hasDelta || dropped || isOcclusion;
  }

  private static boolean has(Compound compound, InstancePose pose) {
    return IntStream.range(0, compound.instanceCount())
        .anyMatch(index -> compound.pose(index).matches(pose));
  }

  private Problem error(DeltaMove move) {
    return Problem.error(
            (move.now().isEmpty()
                    ? "a byte delta drops this object, but not its collision; "
                    : "a byte delta moves this object without its bounds and collision; ")
                + remedy(move))
        .about(move.key().toString());
  }

  private Problem warning(DeltaMove move) {
    return Problem.warning(
            "a byte delta changes where this object is, so its occlusion is not rebuilt; "
                + remedy(move))
        .about(move.key().toString());
  }

  private String remedy(DeltaMove move) {
    return move.isPlain(state.baseline())
        ? "\"dawnsmith convert\" makes the move an object edit, and \"dawnsmith revert "
            + move.delta()
            + "\" drops the delta"
        : "revert " + move.delta() + " and edit the object itself";
  }
}
