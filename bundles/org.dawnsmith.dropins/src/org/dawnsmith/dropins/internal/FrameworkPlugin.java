package org.dawnsmith.dropins.internal;

import java.net.URL;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Extensions;
import org.eclipse.core.runtime.IExtensionPoint;
import org.eclipse.core.runtime.spi.RegistryContributor;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;

/** A plugin that Equinox has loaded. */
record FrameworkPlugin(BundleContext framework, Bundle bundle) implements LoadedPlugin {
  @Override
  public String id() {
    return bundle.getSymbolicName();
  }

  @Override
  public boolean isFragment() {
    return bundle.getHeaders().get(Constants.FRAGMENT_HOST) != null;
  }

  @Override
  public boolean has(String resource) {
    return bundle.getResource(resource) != null;
  }

  @Override
  public Class<?> loadClass(String name) throws ClassNotFoundException {
    return bundle.loadClass(name);
  }

  @Override
  public List<String> points() {
    return Stream.of(Extensions.registry().getExtensionPoints())
        .map(IExtensionPoint::getUniqueIdentifier)
        .toList();
  }

  @Override
  public Optional<URL> schemaOf(String point) {
    String file = Extensions.registry().getExtensionPoint(point).getSchemaReference();
    return Optional.ofNullable(ownerOf(point).getEntry(file));
  }

  @Override
  public boolean isOfClosedIde(String point) {
    Bundle owner = ownerOf(point);
    return owner.getState() != Bundle.ACTIVE
        && owner.getHeaders().get(Constants.BUNDLE_ACTIVATOR) != null;
  }

  @Override
  public Class<?> loadApi(String point, String type) throws ClassNotFoundException {
    return ownerOf(point).loadClass(type);
  }

  private Bundle ownerOf(String point) {
    var owner =
        (RegistryContributor) Extensions.registry().getExtensionPoint(point).getContributor();
    return framework.getBundle(Long.parseLong(owner.getActualId()));
  }
}
