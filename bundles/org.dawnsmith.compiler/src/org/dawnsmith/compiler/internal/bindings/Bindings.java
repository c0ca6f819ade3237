package org.dawnsmith.compiler.internal.bindings;

import java.util.List;
import org.dawnsmith.compiler.internal.BoundSite;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.packages.TagData;

/** Compiles the config bindings of one UI resource. */
public final class Bindings {
  /** The resource as it is shipped, and its sites in site order. */
  public record Compiled(TagData resource, List<BoundSite> sites) {}

  private Bindings() {}

  /**
   * @param source the resource after its delta and object edits
   */
  public static Compiled compile(TagData source, List<ConfigBinding> bindings, ModDetails mod) {
    throw new Refusal("config bindings cannot be compiled");
  }
}
