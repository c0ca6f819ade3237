package org.dawnsmith.model.internal;

import java.util.List;
import java.util.Objects;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.emf.common.notify.Adapter;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.NotificationChain;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.DelegatingEcoreEList;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * The base of the generated EMF classes. Only this package can write to a node: there is no moment
 * at which it is open to others, not even to an adapter during an update.
 *
 * <p>Single attributes are not stored, but asked of the node's {@link AttributeValues}. A node
 * therefore costs little until it is read, and all of its values have changed before an adapter
 * hears of one.
 */
@NonNullByDefault({})
public abstract class ReadOnlyNode extends MinimalEObjectImpl.Container {
  private AttributeValues attributes = featureId -> null;

  /** The attributes of a node at one time, which never change. */
  interface AttributeValues {
    /** Null for an attribute that is not set. */
    Object get(int featureId);
  }

  /** Takes on other attributes, and notifies of those that differ. */
  final void show(AttributeValues next) {
    AttributeValues old = attributes;
    attributes = next;
    for (EAttribute attribute : eClass().getEAllAttributes()) {
      int id = eClass().getFeatureID(attribute);
      if (attribute.isMany()) {
        ECollections.setEList(this.<Object>writableList(attribute), (List<?>) next.get(id));
      } else if (eNotificationRequired()) {
        Object before = old.get(id);
        Object after = next.get(id);
        if (!Objects.equals(before, after)) {
          eNotify(new ENotificationImpl(this, Notification.SET, attribute, before, after));
        }
      }
    }
  }

  /** Where a reference or a list is stored. */
  final EStructuralFeature.Setting writable(EStructuralFeature feature) {
    return super.eSetting(feature);
  }

  @SuppressWarnings("unchecked") // The caller names the feature, and so knows its type.
  final <T> EList<T> writableList(EStructuralFeature feature) {
    return (EList<T>) writable(feature).get(false);
  }

  @Override
  public Object eGet(int featureId, boolean resolve, boolean coreType) {
    EStructuralFeature feature = eClass().getEStructuralFeature(featureId);
    if (feature.isMany()) {
      return new DelegatingEcoreEList.UnmodifiableEList<>(this, feature, writableList(feature));
    }
    Object value =
        feature instanceof EAttribute ? attributes.get(featureId) : writable(feature).get(false);
    return value == null ? feature.getDefaultValue() : value;
  }

  @Override
  public boolean eIsSet(int featureId) {
    EStructuralFeature feature = eClass().getEStructuralFeature(featureId);
    return feature.isMany()
        ? !writableList(feature).isEmpty()
        : !Objects.equals(eGet(feature), feature.getDefaultValue());
  }

  @Override
  public void eSet(int featureId, Object value) {
    throw readOnly();
  }

  @Override
  public void eUnset(int featureId) {
    throw readOnly();
  }

  @Override
  public EStructuralFeature.Setting eSetting(EStructuralFeature feature) {
    return new ReadOnlySetting(this, feature);
  }

  /** Another object that came to contain this node would take it from the project. */
  @Override
  public NotificationChain eInverseAdd(
      InternalEObject container, int featureId, Class<?> baseClass, NotificationChain pending) {
    if (!(container instanceof ReadOnlyNode)) {
      throw readOnly();
    }
    return super.eInverseAdd(container, featureId, baseClass, pending);
  }

  /** So would a resource. */
  @Override
  public NotificationChain eSetResource(Resource.Internal resource, NotificationChain pending) {
    throw readOnly();
  }

  /** One view must not silence the model for the others. */
  @Override
  public void eSetDeliver(boolean deliver) {
    throw readOnly();
  }

  /** An adapter that fails is logged, so that it cannot leave the model half updated. */
  @Override
  public void eNotify(Notification notification) {
    if (eBasicAdapterArray() instanceof Adapter[] adapters) {
      for (Adapter adapter : adapters) {
        SafeRunner.run(() -> adapter.notifyChanged(notification));
      }
    }
  }

  private static UnsupportedOperationException readOnly() {
    return new UnsupportedOperationException(
        "A project's EMF model is read-only. Change the project with an Operation.");
  }

  private record ReadOnlySetting(EObject getEObject, EStructuralFeature getEStructuralFeature)
      implements EStructuralFeature.Setting {
    @Override
    public Object get(boolean resolve) {
      return getEObject.eGet(getEStructuralFeature);
    }

    @Override
    public boolean isSet() {
      return getEObject.eIsSet(getEStructuralFeature);
    }

    @Override
    public void set(Object value) {
      throw readOnly();
    }

    @Override
    public void unset() {
      throw readOnly();
    }
  }
}
