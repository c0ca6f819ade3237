package org.dawnsmith.scene.world;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.NewObject;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.PayloadContext;

/** One run of a reader: where its objects go, which tags it used and what it could not decode. */
final class Reading implements PayloadContext {
  private final RecordingCatalog catalog;
  private final ObjectTable objects;
  private final Tag subject;
  private final Problems problems = new Problems();

  private Reading(Catalog catalog, ObjectTable objects, Tag subject) {
    this.catalog = new RecordingCatalog(catalog);
    this.objects = objects;
    this.subject = subject;
  }

  /**
   * @param subject the tag that problems are reported under
   */
  static Reading run(
      Consumer<PayloadContext> reader, Tag subject, Catalog catalog, ObjectTable objects) {
    var reading = new Reading(catalog, objects, subject);
    reading.attempt(() -> reader.accept(reading));
    return reading;
  }

  @Override
  public Catalog catalog() {
    return catalog;
  }

  @Override
  public NewObject add(ObjectKind kind, Pose pose) {
    if (!pose.position().isFinite()
        || !pose.rotation().isFinite()
        || !Float.isFinite(pose.scale())) {
      problems.add(
          subject, "it holds an object whose pose is not finite, which is listed but not drawn");
    }
    return objects.add(kind, pose);
  }

  @Override
  public void attempt(Runnable step) {
    problems.attempt(subject, step);
  }

  Set<Tag> used() {
    return catalog.used();
  }

  List<Problem> problems() {
    return problems.list();
  }
}
