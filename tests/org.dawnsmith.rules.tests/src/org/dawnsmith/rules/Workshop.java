package org.dawnsmith.rules;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.internal.CompilePurpose;
import org.dawnsmith.compiler.internal.Compiler;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.eclipse.core.runtime.NullProgressMonitor;

/** A game, byte changes to it, and the real compiler with every installed layout and rule. */
public final class Workshop {
  private static final Registry REGISTRY = Registry.installed();

  public final Catalog game;
  private final Baseline baseline;

  /**
   * @param deltas new bytes of installed tags
   */
  public Workshop(Catalog game, TagData... deltas) {
    this(
        game,
        Stream.of(deltas)
            .map(data -> new OverlayCatalog.Item(game.entry(data.tag()), data))
            .toList());
  }

  public Workshop(Catalog game, List<OverlayCatalog.Item> changes) {
    this.game = game;
    baseline = Baseline.of(game, changes);
  }

  public static Values to(float x, float y, float z) {
    return Values.NONE.withPosition(new Vec3(x, y, z));
  }

  public ObjectEdit edit(RowKey key, Values values) {
    return new ObjectEdit(EditKinds.TRANSFORM, REGISTRY.layout(key).reference(game, key), values);
  }

  public ObjectEdit moveStatic(Tag table, int row, Values values) {
    return edit(
        new RowKey(
            table, LayoutIds.STATIC_INSTANCE, game.read(table).array(0x40, 0x30).offset(row)),
        values);
  }

  public ObjectEdit removeStatic(Tag table, int row) {
    return new ObjectEdit(
        EditKinds.REMOVE_INSTANCE, moveStatic(table, row, Values.NONE).target(), Values.NONE);
  }

  public ObjectEdit copyStatic(Tag table, int row, long identity, Values values) {
    return addition(moveStatic(table, row, Values.NONE).target(), identity, values, null);
  }

  public ObjectEdit place(Tag container, Tag mesh, long identity, Values values) {
    return addition(
        edit(new RowKey(container, LayoutIds.CONTAINER, 0), Values.NONE).target(),
        identity,
        values,
        mesh);
  }

  private static ObjectEdit addition(RowRef row, long identity, Values values, Tag mesh) {
    return new ObjectEdit(
        row.key().additionKind().orElseThrow(),
        new RowRef(row.key(), row.length(), row.index(), identity, row.sha256()),
        null,
        values,
        mesh);
  }

  public ObjectEdit moveTree(Trees trees, int index, Values values) {
    return edit(
        new RowKey(trees.block(), LayoutIds.DECORATOR_INSTANCE, Trees.FIRST_RECORD + 16 * index),
        values);
  }

  /** An editor compile, which must have no problem. */
  public CompileResult compile(ObjectEdit... edits) {
    return compile(List.of(edits), null).orRefuse();
  }

  /** An editor compile, with whatever problems it has. */
  public CompileResult compile(Collection<ObjectEdit> edits, CompileResult previous) {
    return compile(Manifest.named("Test").withEdits(edits), CompilePurpose.EDITOR, previous);
  }

  public CompileResult compile(Manifest manifest, CompilePurpose purpose, CompileResult previous) {
    return Compiler.compile(
        REGISTRY, baseline, manifest, purpose, previous, new NullProgressMonitor());
  }
}
