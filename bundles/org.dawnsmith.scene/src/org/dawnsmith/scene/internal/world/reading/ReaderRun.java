package org.dawnsmith.scene.internal.world.reading;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.NewObject;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.RowPoses;
import org.dawnsmith.scene.internal.world.decoding.DecodeProblems;
import org.dawnsmith.scene.internal.world.decoding.RecordingCatalog;
import org.dawnsmith.scene.internal.world.table.ObjectTable;

/** One run of a reader: where its objects go, which tags it used and what it could not decode. */
public final class ReaderRun implements PayloadContext {
  private final RecordingCatalog catalog;
  private final ObjectTable objects;
  private final Tag subject;
  private final int first;
  private final DecodeProblems problems = new DecodeProblems();
  private final ReaderShortcuts shortcuts = new ReaderShortcuts();

  private ReaderRun(Catalog catalog, ObjectTable objects, Tag subject) {
    this.catalog = new RecordingCatalog(catalog);
    this.objects = objects;
    this.subject = subject;
    first = objects.size();
  }

  /**
   * @param subject the tag that problems are reported under
   */
  public static ReaderRun run(
      Consumer<PayloadContext> reader, Tag subject, Catalog catalog, ObjectTable objects) {
    var reading = new ReaderRun(catalog, objects, subject);
    reading.attempt(() -> reader.accept(reading));
    return reading;
  }

  @Override
  public Catalog catalog() {
    return catalog;
  }

  @Override
  public NewObject add(ObjectKind kind, Pose pose) {
    if (!isFinite(pose)) {
      problems.add(
          subject, "it holds an object whose pose is not finite, which is listed but not drawn");
    }
    return objects.add(kind, pose);
  }

  @Override
  public void posesIn(Tag tag, Rows rows, ByteRange field, RowPoses poses) {
    int added = objects.size() - first;
    if (rows.count() > added) {
      throw new IllegalArgumentException(
          rows.count() + " rows cannot be those of " + added + " objects");
    }
    shortcuts.addPoses(tag, rows, field, added - rows.count(), poses);
  }

  @Override
  public void ignore(Tag tag, ByteRange range) {
    shortcuts.addUnused(tag, range);
  }

  @Override
  public void reserve(int count) {
    objects.reserve(count);
  }

  @Override
  public void attempt(Runnable step) {
    problems.attempt(subject, step);
  }

  public Set<Tag> used() {
    return catalog.used();
  }

  public List<Problem> problems() {
    return problems.list();
  }

  public ReaderShortcuts shortcuts() {
    return shortcuts;
  }

  public static boolean isFinite(Pose pose) {
    return pose.position().isFinite() && pose.rotation().isFinite() && Float.isFinite(pose.scale());
  }
}
